// @ts-check
import { empty, failure, h, heading, when } from "./dom.js";
import { useAnswer, useKeys, usePoll } from "./hooks.js";
import { List } from "./list.js";
import { toast } from "./toast.js";
import { badge, certainty, itemLink, title, types } from "./types.js";
import { useEffect, useMemo, useRef, useState } from "./vendor/hooks.mjs";

/** @param {string[][]} sources */
const menus = (sources) => ({
  type: [["", "All types"], ...types.map((type) => [type, title(type)])],
  source: [["", "All sources"], ...sources],
  show: [["", "All answers"], ["sure", "Sure"], ["unsure", "Unsure"], ["decided", "By a person"], ["skipped", "Not routed"]],
});

/** @param {import("./api.js").Row} row */
function line(row) {
  const facts = [row.source, row.project, row.state !== "open" && row.state, row.count > 1 && `${row.count} times`, row.skipped && "not routed"];
  return h("a", { class: "row", href: itemLink(row), key: row.key },
    badge(row.type),
    h("span", "subject",
      h("bdi", "", row.headline || (row.state === "deleted" ? "Deleted item" : "No text")),
      h("small", "", facts.filter(Boolean).join(" · "))),
    certainty(row), when(row.at));
}

/** @param {List} list */
function nothing(list) {
  if (list.older) return empty("No match among the latest items", "Look further back, or narrow the search by source.");
  if (Object.keys(list.filter).length) return empty("Nothing matches", "Try fewer words, or ", h("a", { href: "#feed?" }, "clear the filters"), ".");
  return empty("No items yet", "Issues, messages and alerts appear here as they arrive. Meanwhile, ", h("a", { href: "#try" }, "try a text of your own"), ".");
}

/** @param {number} step */
function move(step) {
  const rows = [...document.querySelectorAll("a")].filter((link) => link.matches(".row"));
  rows[Math.max(rows.findIndex((row) => row === document.activeElement) + step, 0)]?.focus();
}

/** @param {{query: string}} props */
function Results({ query }) {
  const list = useMemo(() => new List(Object.fromEntries(new URLSearchParams(query))), [query]);
  const { value: shown, error, refresh } = usePoll((signal) => list.refresh(signal).then(() => list), [list]);
  const more = () => list.extend().then(refresh, (failed) => toast(failed.message));
  return [failure(error, shown), shown && h("div", "rows",
    shown.rows.map(line), !shown.rows.length && nothing(shown), shown.older > 0 && h("button", { id: "more", onClick: more }, "Look further back"))];
}

/** @param {import("./api.js").View} view */
export function Feed({ params }) {
  const [filter, setFilter] = useState(Object.fromEntries(params));
  const query = String(new URLSearchParams(Object.entries(filter).filter(([, value]) => value)));
  const search = useRef(/** @type {HTMLInputElement | null} */ (null));
  const sources = useAnswer("sources", {}, 600_000).value ?? [];
  useEffect(() => history.replaceState(null, "", query ? `#feed?${query}` : "#feed"), [query]);
  useKeys({ "/": () => search.current?.focus(), j: () => move(1), k: () => move(-1) });

  const field = (/** @type {string} */ name) => ({
    name, value: filter[name] ?? "",
    onInput: (/** @type {import("./dom.js").FieldEvent} */ event) => setFilter({ ...filter, [name]: event.currentTarget.value }),
  });
  const leave = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && search.current?.blur();
  return [
    heading("Feed", "Everything that came in, the latest change first."),
    h("div", { class: "filters", role: "search" },
      h("input", { ...field("q"), ref: search, type: "search", placeholder: "Search text, project or author", "aria-label": "Search", onKeyDown: leave }),
      Object.entries(menus(sources)).map(([name, options]) =>
        h("select", { ...field(name), "aria-label": `Filter by ${name}` }, options.map(([value, label]) => h("option", { value }, label))))),
    h(Results, { query }),
    h("p", "hints", h("kbd", "", "/"), " search ", h("kbd", "", "j"), h("kbd", "", "k"), " move ", h("kbd", "", "Enter"), " open"),
  ];
}
