// @ts-check
// Filters that live in the address, and their fields.
import { h } from "./dom.js";
import { useAnswer, useKeys } from "./hooks.js";
import { title, types } from "./types.js";
import { useRef, useState } from "./vendor/hooks.mjs";

/**
 * @typedef {{name: string, items: number}} Count
 * @typedef {{projects: Count[], labels: Count[]}} Menus
 * @typedef {{values: Record<string, string>, query: string, set: (changes: Record<string, string>) => void}} Filter
 */

/** Leaves out the empty values. @param {Record<string, string>} values */
export const queryOf = (values) => String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));

/** @param {string} view @param {URLSearchParams} params @returns {Filter} */
export function useFilter(view, params) {
  const [values, setValues] = useState(Object.fromEntries(params));
  function set(/** @type {Record<string, string>} */ changes) {
    const next = { ...values, ...changes }, query = queryOf(next);
    history.replaceState(null, "", query ? `#${view}?${query}` : `#${view}`);
    setValues(next);
  }
  return { values, query: queryOf(values), set };
}

/** @param {Filter} filter @param {string} name @param {string} label */
const field = ({ values, set }, name, label) => ({
  name, value: values[name] ?? "", "aria-label": label, class: values[name] && name !== "q" ? "set" : null,
  onInput: (/** @type {import("./dom.js").FieldEvent} */ event) => set({ [name]: event.currentTarget.value }),
});

/** A value that only the address has is shown too. @param {Filter} filter @param {string} name @param {string} label @param {string[][]} options */
export function menu(filter, name, label, options) {
  const chosen = filter.values[name];
  const all = !chosen || options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen]];
  return h("select", field(filter, name, label), all.map(([value, words]) => h("option", { value, key: value }, words)));
}

/** @param {Filter} filter @returns {Menus} */
export const useMenus = ({ values }) => useAnswer("menus", { project: values.project ?? "" }, 10_000).value ?? { projects: [], labels: [] };

/** @param {Filter} filter @param {Menus} menus */
export const projectMenu = (filter, { projects }) => menu(filter, "project", "Project", [["", "All projects"], ...projects.map(({ name }) => [name, name])]);

/** The search box and the menus of the feed. @param {{filter: Filter}} props */
export function Filters({ filter }) {
  const menus = useMenus(filter), sources = useAnswer("sources", {}, 600_000).value ?? [];
  const [open, setOpen] = useState(false);
  const search = useRef(/** @type {HTMLInputElement | null} */ (null));
  useKeys({ "/": () => search.current?.focus() });
  function onKeyDown(/** @type {KeyboardEvent} */ { key, isComposing }) {
    if (isComposing) return;
    if (key === "Escape") filter.set({ q: "" });
    if (key === "Escape" || key === "Enter") search.current?.blur();
  }
  const inUse = Object.entries(filter.values).filter(([name, value]) => value && name !== "q").length;
  return h("div", { class: "filters", role: "search" },
    h("input", { ...field(filter, "q", "Search"), ref: search, type: "search", placeholder: 'Words, "a phrase" or #123', onKeyDown }),
    h("button", { id: "menus-toggle", class: inUse ? "set" : null, "aria-expanded": open, onClick: () => setOpen(!open) }, inUse ? `Filters · ${inUse}` : "Filters"),
    h("div", "menus",
      projectMenu(filter, menus),
      menu(filter, "source", "Source", [["", "All sources"], ...sources]),
      menu(filter, "type", "Type", [["", "All types"], ...types.map((type) => [type, title(type)])]),
      h("input", { ...field(filter, "label", "Label"), list: "labels", placeholder: "Any label", autocomplete: "off" }),
      menu(filter, "state", "State", [["", "Any state"], ["open", "Open"], ["closed", "Closed"], ["resolved", "Resolved"]]),
      menu(filter, "ready", "Readiness", [["", "Ready or not"], ["true", "Ready"], ["false", "Not ready"]]),
      menu(filter, "claimed", "Claim", [["", "Any claim"], ["true", "Claimed"], ["false", "Unclaimed"]]),
      menu(filter, "show", "Answer", [["", "All answers"], ["sure", "Sure"], ["unsure", "Unsure"], ["decided", "By a person"], ["skipped", "Not routed"]])),
    h("datalist", { id: "labels" }, menus.labels.map(({ name }) => h("option", { value: name }))));
}
