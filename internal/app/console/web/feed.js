// @ts-check
import { get, poll } from "./api.js";
import { empty, fill, h, heading, keys, report, when } from "./dom.js";
import { List } from "./list.js";
import { badge, certainty, itemLink, title, types } from "./types.js";

/** @type {Record<string, string[][]>} */
const menus = {
  type: [["", "All types"], ...types.map((type) => [type, title(type)])],
  source: [["", "All sources"], ...await get("sources", {}).catch(() => [])],
  show: [["", "All answers"], ["sure", "Sure"], ["unsure", "Unsure"], ["decided", "By a person"], ["skipped", "Not routed"]],
};

/** @param {import("./api.js").Row} row */
function line(row) {
  const facts = [row.source, row.project, row.state !== "open" && row.state, row.count > 1 && `${row.count} times`, row.skipped && "not routed"];
  return h("a", { className: "row", href: itemLink(row), id: row.key },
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

/** @param {import("./api.js").View} view */
export function feed({ root, params, signal }) {
  const results = h("div", "rows");
  const search = h("input", { type: "search", name: "q", value: params.get("q") ?? "", placeholder: "Search text, project or author", ariaLabel: "Search" });
  const selects = Object.entries(menus).map(([name, options]) => h("select", { name, ariaLabel: `Filter by ${name}` },
    ...options.map(([value, label]) => h("option", { value, selected: value === params.get(name) }, label))));
  let running = new AbortController();
  let typing = 0;

  /** @param {List} list */
  function draw(list) {
    const focused = document.activeElement?.id;
    const more = h("button", { id: "more", onclick: () => list.extend().then(() => draw(list), report(results)) }, "Look further back");
    fill(results, ...list.rows.map(line), !list.rows.length && nothing(list), list.older > 0 && more);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  function start() {
    if (signal.aborted) return;
    running.abort();
    running = new AbortController();
    const filter = Object.fromEntries([search, ...selects].filter((field) => field.value).map((field) => [field.name, field.value]));
    history.replaceState(null, "", `#feed?${new URLSearchParams(filter)}`.replace(/\?$/, ""));
    const list = new List(filter, AbortSignal.any([signal, running.signal]));
    poll(list.signal, async () => { if (await list.refresh()) draw(list); }, report(results));
  }

  /** @param {number} step */
  function move(step) {
    const rows = [...results.querySelectorAll("a")];
    rows[Math.max(rows.findIndex((row) => row === document.activeElement) + step, 0)]?.focus();
  }

  search.onkeydown = (event) => { if (event.key === "Escape" || event.key === "Enter") root.focus(); };
  keys(signal, { "/": () => search.focus(), j: () => move(1), k: () => move(-1) });
  fill(root, heading("Feed", "Everything that came in, the latest change first."),
    h("div", { className: "filters", role: "search", oninput: () => { clearTimeout(typing); typing = setTimeout(start, 200); } }, search, ...selects),
    results,
    h("p", "hints", h("kbd", "", "/"), " search ", h("kbd", "", "j"), h("kbd", "", "k"), " move ", h("kbd", "", "Enter"), " open"));
  start();
}
