// @ts-check
// The inbox as a list, from which several proposals are accepted at once.
import { get } from "./api.js";
import { noteStored, problem, randomID, send, steps } from "./choices.js";
import { needsOf } from "./detail.js";
import { Dock } from "./dock.js";
import { empty, failure, h, heading } from "./dom.js";
import { usePoll } from "./hooks.js";
import { inboxBar, triager, usePlace } from "./inbox.js";
import { Outgoing } from "./outgoing.js";
import { badge, certainty, itemLink } from "./types.js";
import { useMemo, useState } from "./vendor/hooks.mjs";

/**
 * @typedef {{row: import("./api.js").Row, revision: number, standing: import("./api.js").Standing, taken: boolean}} Listed
 * @typedef {import("./inbox.js").Counts & {items: Listed[]}} List
 */

/** The list stands still while someone picks from it. The worker refuses a row that has gone stale meanwhile. */
const listInterval = 3600_000;

/** @param {Listed} item */
const choiceOf = ({ row: { source, id }, revision, standing }) => ({ source, id, revision, ...standing.proposal, together: true });

/** @param {{item: Listed, picked: boolean, pick: (on: boolean) => void}} props */
function Line({ item, picked, pick }) {
  const { row, standing, taken } = item, { add_labels = [], assignee } = standing.proposal;
  const facts = [`${row.project || row.source}${standing.number ? `#${standing.number}` : ""}`, ...needsOf(standing), taken && "another triager has it open"];
  return h("li", "pick",
    h("input", { type: "checkbox", checked: picked, disabled: taken, "aria-label": `Accept ${row.headline}`, onChange: () => pick(!picked) }),
    h("a", { class: "subject", href: itemLink(row) }, h("bdi", "", row.headline || "No text"), h("small", "", facts.filter(Boolean).join(" · "))),
    h("p", "tags", add_labels.map((label) => h("span", "tag", label)), assignee && h("span", "tag", `@${assignee}`), badge(row.type), certainty(row)),
    picked && h(Outgoing, { choice: choiceOf(item), folded: true }));
}

/** @param {import("./api.js").View} view */
export function Together({ params }) {
  const { project } = usePlace(params), show = params.get("show") ?? "";
  /** @type {import("./hooks.js").Polled<List>} */
  const { value: list, error, refresh } = usePoll((signal) => get("waiting", { project, show, triager }, signal), [project, steps.use()], listInterval);
  /** By key. A row keeps its review's id, so that trying again decides it once. */
  const picks = useMemo(() => /** @type {Map<string, import("./choices.js").Choice>} */ (new Map()), [list]);
  const [, redraw] = useState({});
  const free = list?.items.filter(({ taken }) => !taken) ?? [];
  const allPicked = free.length > 0 && picks.size === free.length;

  /** @param {Listed[]} items @param {boolean} on */
  function pick(items, on) {
    for (const item of items) {
      if (on) picks.set(item.row.key, picks.get(item.row.key) ?? { ...choiceOf(item), review: randomID() });
      else picks.delete(item.row.key);
    }
    redraw({});
  }

  async function accept() {
    const choices = [...picks.values()];
    const named = (/** @type {number} */ count) => `${count} ${count === 1 ? "item" : "items"}`;
    const outcomes = await send(choices, named(choices.length));
    if (!outcomes) return;
    const refused = outcomes.filter(({ state }) => state === "refused").length;
    if (refused < choices.length) noteStored(named(choices.length - refused), choices, outcomes);
    if (refused) problem.set(`Not saved: ${named(refused)} that changed after the list was loaded. The list is fresh now.`);
    pick(free, false);
    refresh();
  }

  return [
    failure(error, list), list && [
      inboxBar(list, show ? `#together?show=${show}` : "#together"),
      heading(show ? "Put off" : "Several at once", show
        ? "Each returns to the inbox after a day, or when its text changes."
        : "Accept Intake's proposals as they are. It learns nothing from these, since nobody has read each one."),
      list.items.length
        ? h("ul", "rows", list.items.map((item) => h(Line, { key: item.row.key, item, picked: picks.has(item.row.key), pick: (on) => pick([item], on) })))
        : empty("Nothing here"),
      (show ? list.put_off : list.waiting) > list.items.length && h("p", "hints", `These are the newest ${list.items.length}.`),
    ],
    h(Dock, { commands: [
      { key: "a", label: picks.size ? `Accept ${picks.size} together` : "Pick items to accept", main: true, off: !picks.size, run: accept },
      { key: "x", label: allPicked ? "Pick none" : "Pick all", off: !free.length, run: () => pick(free, !allPicked) },
    ] }),
  ];
}
