// @ts-check
// Every item, with filters and a search.
import { empty, failure, h, heading, when } from "./dom.js";
import { Filters, queryOf, useFilter } from "./filters.js";
import { useKeys, usePoll } from "./hooks.js";
import { keyOf, List } from "./list.js";
import { badge, certainty, itemLink } from "./types.js";
import { useLayoutEffect, useMemo } from "./vendor/hooks.mjs";

/**
 * @typedef {import("./list.js").Line} Line
 * @typedef {import("./filters.js").Filter} Filter
 * @typedef {{stretch: import("./list.js").Stretch, scroll: number, focus?: string}} Place Where the reader was, kept in the browser's history.
 */

const maxLabels = 4;

/** @param {number} count */
const items = (count) => `${count.toLocaleString()} ${count === 1 ? "item" : "items"}`;

/** @param {string} headline @param {unknown[]} facts */
const subject = (headline, facts) => h("span", "subject", h("bdi", "", headline), h("small", "", facts.filter(Boolean).join(" · ")));

/** @param {Line} row @param {Filter} filter */
function line(row, filter) {
  const { group, labels = [] } = row, key = keyOf(row), own = { key, "data-key": key, class: "row", href: itemLink(row) };
  if (row.gone) return h("a", { ...own, class: "row gone" }, badge(row.type), subject("No longer listed", ["It has changed, or was deleted."]), when(row.at));
  if (group && group.items > 1) {
    const state = group.open ? `${group.open.toLocaleString()} open` : "resolved";
    return h("a", { ...own, class: `row group type-${row.type}`, href: `#feed?${queryOf({ ...filter.values, incident: group.id })}` },
      badge(row.type), subject(group.headline || row.headline, [row.source, row.project, state, group.flapping && "flapping"]),
      h("b", "certainty", `incident · ${items(group.items)}`), when(row.at));
  }
  return h("a", own, badge(row.type), subject(row.headline || "No text", [
    row.source, `${row.project}${row.number ? `#${row.number}` : ""}`, row.state !== "open" && row.state, row.count > 1 && `${row.count.toLocaleString()} times`,
    row.claimed_by && `claimed by ${row.claimed_by}`, row.skipped && "not routed", labels.slice(0, maxLabels).join(", ") + (labels.length > maxLabels ? ", …" : ""),
  ]), certainty(row), when(row.at));
}

/** @param {Filter} filter */
function nothing({ query, values }) {
  if (query) return empty("Nothing matches", values.q ? "A search finds whole words. Try fewer, or another filter." : "Try fewer filters.");
  return empty("No items yet", "Issues, messages and alerts appear here as they arrive. Meanwhile, ", h("a", { href: "#try" }, "try a text of your own"), ".");
}

/** The count, and the filters that only a link sets. @param {List} list @param {Filter} filter */
function tally({ total }, { values, query, set }) {
  const time = (/** @type {string} */ at) => new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const chip = (/** @type {string} */ name, /** @type {string} */ words) =>
    values[name] && h("button", { "aria-label": `Remove the filter: ${words}`, onClick: () => set({ [name]: "" }) }, `${words} ✕`);
  return h("p", "tally", h("b", { id: "total", role: "status" }, items(total)),
    chip("incident", "of one incident"), chip("since", `from ${time(values.since)}`), chip("until", `before ${time(values.until)}`),
    query && h("a", { href: "#feed" }, "Clear the filters"));
}

const rowLinks = () => [...document.querySelectorAll("a")].filter((link) => link.matches(".row"));

/** @param {number} step */
function move(step) {
  const rows = rowLinks();
  rows[Math.max(rows.findIndex((row) => row === document.activeElement) + step, 0)]?.focus();
}

const isBeingRead = () => scrollY > 0 || document.querySelector(".rows:hover, .rows:focus-within") !== null;

/** Notes the reader's place when they follow a link, and returns there once the rows are back. @param {List | undefined} list */
function usePlace(list) {
  useLayoutEffect(() => {
    if (!list) return;
    /** @type {Place | null} */
    const place = history.state;
    if (place) {
      rowLinks().find((row) => row.dataset.key === place.focus)?.focus({ preventScroll: true });
      scrollTo(0, place.scroll);
    }
    const note = (/** @type {Event} */ { target }) => {
      const link = target instanceof Element && target.closest("a");
      if (link) history.replaceState({ stretch: list.shown, scroll: scrollY, focus: link.dataset.key }, "");
    };
    document.addEventListener("click", note);
    return () => document.removeEventListener("click", note);
  }, [list]);
}

/** @param {{filter: Filter}} props */
function Results({ filter }) {
  const list = useMemo(() => new List(filter.query, history.state?.stretch), [filter.query]);
  const { value: shown, error, refresh } = usePoll((signal) => list.refresh(isBeingRead, signal).then(() => list), [list]);
  usePlace(shown);
  function more() {
    list.extend();
    refresh();
  }
  function toNewest() {
    list.release();
    scrollTo(0, 0);
    refresh();
  }
  // The rows of the filter before are no answer to this one.
  if (!shown || (error && shown !== list)) return failure(error, null);
  return [
    failure(error, shown), tally(shown, filter),
    shown.waiting > 0 && h("button", { id: "newer", onClick: toNewest }, `↑ Show ${shown.waiting.toLocaleString()} new`),
    h("div", { class: "rows", "aria-busy": shown !== list },
      shown.rows.map((row) => line(row, filter)), !shown.rows.length && nothing(filter),
      shown.hasMore && h("button", { id: "more", onClick: more }, "Show more")),
  ];
}

/** @param {import("./api.js").View} view */
export function Feed({ params }) {
  const filter = useFilter("feed", params);
  useKeys({ j: () => move(1), k: () => move(-1) });
  return [
    heading("Feed", "Everything that came in, the latest first."), h(Filters, { filter }), h(Results, { filter }),
    h("p", "hints", h("kbd", "", "/"), " search ", h("kbd", "", "j"), h("kbd", "", "k"), " move ", h("kbd", "", "Enter"), " open"),
  ];
}
