// @ts-check
// The feed's rows, which stay where they are while someone reads them.
import { get } from "./api.js";

/**
 * @typedef {{id: string, items: number, open: number, headline?: string, flapping?: boolean}} Group
 * @typedef {import("./api.js").Row & {number?: number, labels?: string[], claimed_by?: string, position: number, group?: Group, gone?: boolean}} Line
 *   One that is gone only keeps its place.
 * @typedef {{rows: Line[], total: number, newer: number, older: number}} Page
 * @typedef {{before: number, limit: number}} Stretch Which rows to ask for. Without a before, they start at the newest.
 */

export const pageSize = 50;

/** @param {Line} row */
export const keyOf = (row) => row.group?.id ?? row.key;

/** The items that match a filter, the latest arrival first. */
export class List {
  /** @type {Line[]} */
  rows = [];
  total = 0;
  /** How many match and are held back, so that no row moves. */
  waiting = 0;
  hasMore = false;
  loaded = false;

  /** @param {string} query @param {Stretch} [stretch] */
  constructor(query, stretch = { before: 0, limit: pageSize }) {
    const filter = Object.fromEntries(new URLSearchParams(query));
    this.filter = filter.incident ? filter : { ...filter, group: "incident" };
    this.stretch = stretch;
  }

  /** The stretch that gives the same rows again, whatever arrives. @returns {Stretch} */
  get shown() {
    return { before: this.rows.length ? this.rows[0].position + 1 : this.stretch.before, limit: this.stretch.limit };
  }

  /** Lets in what was held back, at the next refresh. */
  release() {
    this.stretch = { ...this.stretch, before: 0 };
    this.loaded = false;
  }

  extend() {
    this.stretch = { ...this.stretch, limit: this.stretch.limit + pageSize };
  }

  /** @param {() => boolean} isBeingRead @param {AbortSignal} signal */
  async refresh(isBeingRead, signal) {
    const holds = () => this.loaded && this.rows.length > 0 && isBeingRead();
    const held = holds();
    const { before, limit } = held ? this.shown : this.loaded ? { ...this.stretch, before: 0 } : this.stretch;
    /** @type {Page} */
    const page = await get("items", { ...this.filter, before: String(before), limit: String(limit) }, signal);
    // The pointer may have come or gone meanwhile.
    if (signal.aborted || held !== holds()) return;
    this.total = page.total;
    this.hasMore = page.older > 0;
    this.loaded = true;
    if (held) return this.#updateInPlace(page);
    this.rows = page.rows;
    this.waiting = page.newer;
  }

  /** Adds rows only at the end. @param {Page} page */
  #updateInPlace({ rows, newer, older }) {
    const fresh = new Map(rows.map((row) => [keyOf(row), row]));
    const end = this.rows[this.rows.length - 1].position;
    const kept = this.rows.flatMap((row) => {
      const now = fresh.get(keyOf(row));
      fresh.delete(keyOf(row));
      // One that was pushed off the page's end may have changed unseen.
      return now ? [{ ...now, position: row.position }] : row.position < older ? [] : [{ ...row, gone: true }];
    });
    const added = [...fresh.values()].filter((row) => row.position < end);
    this.rows = [...kept, ...added];
    this.waiting = newer + fresh.size - added.length;
  }
}
