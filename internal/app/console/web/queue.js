// @ts-check
import { get } from "./api.js";
import { itemHeading, textCard, verdictCard } from "./detail.js";
import { columns, empty, failure, h } from "./dom.js";
import { useKeys, usePoll } from "./hooks.js";
import { List } from "./list.js";
import { toast } from "./toast.js";
import { correct, title, TypePicker } from "./types.js";
import { useMemo } from "./vendor/hooks.mjs";

/** @typedef {import("./api.js").Row} Row */

export function Queue() {
  /** Passed are decided or skipped here. New arrivals never replace the current one, so a key means what the person saw. */
  const queue = useMemo(() => /** @type {{list: List, passed: Set<string>, decided: Row[], current?: Row}} */ (
    { list: new List({ show: "unsure" }), passed: new Set(), decided: [] }), []);
  const waiting = () => queue.list.rows.filter((row) => !queue.passed.has(row.key));
  /** @type {import("./hooks.js").Polled<import("./api.js").Detail | null>} */
  const { value: detail, error, refresh } = usePoll(async (signal) => {
    await queue.list.refresh(signal);
    while (!waiting().length && queue.list.older) await queue.list.extend();
    const row = queue.current ??= waiting()[0];
    return row ? get("item", { source: row.source, id: row.id }, signal) : null;
  }, []);

  /** No type skips the item. @param {string} [type] */
  async function choose(type) {
    const row = detail?.row;
    if (!row || row.key !== queue.current?.key) return;
    if (type) {
      const failed = await correct(row, type).then(() => null, (/** @type {Error} */ cause) => cause);
      if (failed) return toast(`Not saved: ${failed.message}`);
      queue.decided.push(row);
      toast(`Marked as ${title(type)}`, h("button", { onClick: undo }, "Undo"));
    }
    queue.passed.add(row.key);
    queue.current = undefined;
    refresh();
  }

  function undo() {
    const row = queue.decided.at(-1);
    if (!row) return;
    correct(row, "").then(() => {
      queue.current = queue.decided.pop();
      queue.passed.delete(row.key);
      toast("Took the choice back");
      refresh();
    }, (failed) => toast(failed.message));
  }

  /** @type {[string, string, () => void][]} */
  const actions = [["a", "Accept the guess", () => choose(detail?.row.type)], ["s", "Skip", () => choose()], ["u", "Undo", undo]];
  useKeys(Object.fromEntries(actions.map(([key, , action]) => [key, action])));
  if (detail === null) return empty("Nothing left to decide", "When Intake is unsure of an item, it waits here for one key press.");
  return [failure(error, detail), detail && [
    h("p", "eyebrow", `Unsure · ${Math.max(waiting().length, 1)}${queue.list.older ? "+" : ""} to decide`),
    itemHeading(detail), h(TypePicker, { choose }),
    h("div", "actions", actions.map(([key, label, onClick]) => h("button", { onClick }, h("kbd", "", key), label))),
    columns([textCard(detail)], [verdictCard(detail)]),
  ]];
}
