// @ts-check
import { get } from "./api.js";

/** @typedef {import("./api.js").Page} Page */

const maxRows = 1000;

/** The items that match a filter, newest first, kept current by asking only for what changed. */
export class List {
  /** @type {import("./api.js").Row[]} */
  rows = [];
  newest = -1;
  /** Where the search for older items goes on, or 0 at the end. */
  older = 0;

  /** @param {Record<string, string>} filter */
  constructor(filter) {
    this.filter = filter;
  }

  /** @param {AbortSignal} signal */
  async refresh(signal) {
    const first = this.newest < 0;
    /** @type {Page} */
    const page = await get("items", first ? this.filter : { ...this.filter, after: String(this.newest) }, signal);
    const changed = new Set([...page.gone, ...page.rows.map((row) => row.key)]);
    // After a gap, rows from before it may be stale or deleted. So may those of a store that was replaced.
    const afresh = first || page.older > 0 || page.newest < this.newest || this.rows.length > maxRows;
    if (afresh && !first && !page.older) {
      this.newest = -1;
      return;
    }
    this.rows = [...page.rows, ...(afresh ? [] : this.rows.filter((row) => !changed.has(row.key)))];
    this.newest = page.newest;
    if (afresh) this.older = page.older;
  }

  async extend() {
    const before = this.older;
    /** @type {Page} */
    const page = await get("items", { ...this.filter, before: String(before) });
    if (before !== this.older) return;
    const shown = new Set(this.rows.map((row) => row.key));
    this.rows = [...this.rows, ...page.rows.filter((row) => !shown.has(row.key))].slice(-maxRows);
    this.older = page.older;
  }
}
