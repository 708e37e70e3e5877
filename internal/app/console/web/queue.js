// @ts-check
import { get, poll } from "./api.js";
import { columns, itemHeading, textCard, verdictCard } from "./detail.js";
import { empty, fill, h, keys, report, toast } from "./dom.js";
import { List } from "./list.js";
import { correct, picker, title } from "./types.js";

/** @typedef {import("./api.js").Row} Row */

/** @param {import("./api.js").View} view */
export function queue({ root, signal }) {
  const list = new List({ show: "unsure" }, signal);
  /** Decided or skipped here. The list hears of a decision only once the worker has stored it. @type {Set<string>} */
  const passed = new Set();
  /** @type {Row[]} */
  const decided = [];
  /** The item on the screen. New arrivals never replace it, so a key means what the person saw. @type {Row | undefined} */
  let current;
  let turn = 0;
  const progress = h("p", "eyebrow");
  const waiting = () => list.rows.filter((row) => !passed.has(row.key));
  const count = () => fill(progress, `Unsure · ${Math.max(waiting().length, 1)}${list.older ? "+" : ""} to decide`);

  async function advance(row = waiting()[0]) {
    const mine = ++turn;
    current = undefined;
    if (!row) {
      fill(root, list.older ? empty("Looking further back…")
        : empty("Nothing left to decide", "When Intake is unsure of an item, it waits here for one key press. Each choice sets the label and teaches the model."));
      return;
    }
    const detail = await get("item", { source: row.source, id: row.id }, signal).catch((error) => {
      passed.add(row.key);
      throw error;
    });
    if (mine !== turn) return;
    current = row;
    count();
    fill(root, progress, itemHeading(detail), choices, others, columns([textCard(detail)], [verdictCard(detail)]));
  }

  /** No type skips the item. @param {string} [type] */
  async function choose(type) {
    const row = current;
    if (!row) return;
    current = undefined;
    passed.add(row.key);
    if (type) {
      await correct(row, type).then(() => {
        decided.push(row);
        toast(`Marked as ${title(type)}`, h("button", { onclick: undo }, "Undo"));
      }, (error) => {
        passed.delete(row.key);
        toast(`Not saved: ${error.message}`);
      });
    }
    await advance(passed.has(row.key) ? undefined : row).catch(report(root));
  }

  async function undo() {
    const row = decided.pop();
    if (!row) return;
    await correct(row, "").then(() => {
      passed.delete(row.key);
      toast("Took the choice back");
      return advance(row);
    }).catch(report(root));
  }

  const choices = picker(signal, choose);
  /** @type {[string, string, () => void][]} */
  const actions = [["a", "Accept the guess", () => choose(current?.type)], ["s", "Skip", () => choose()], ["u", "Undo", undo]];
  const others = h("div", "actions", ...actions.map(([key, label, onclick]) => h("button", { onclick }, h("kbd", "", key), label)));
  keys(signal, Object.fromEntries(actions.map(([key, , action]) => [key, action])));
  poll(signal, async () => {
    await list.refresh();
    if (!waiting().length && list.older) await list.extend();
    count();
    if (!current) await advance();
  }, report(root));
}
