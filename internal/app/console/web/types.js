// @ts-check
// The ten types, and how a person picks one.
import { post } from "./api.js";
import { h, percent } from "./dom.js";
import { useKeys } from "./hooks.js";

/** @typedef {import("./api.js").Row} Row */

/** In the order of their keys, 1 to 0. */
export const types = ["bug", "idea", "question", "feedback", "performance", "security", "compliance", "signal", "prd", "chatter"];

/** @param {string} type */
export const title = (type) => (type === "prd" ? "PRD" : type.charAt(0).toUpperCase() + type.slice(1));

/** @param {string} type */
export const badge = (type) => h("span", `badge type-${type}`, title(type));

/** @param {Row} row */
export function certainty(row) {
  if (row.decided_by) return h("span", "certainty", `by ${row.decided_by}`);
  return h("span", row.sure ? "certainty" : "certainty unsure", `${row.sure ? "sure" : "unsure"} · ${percent(row.confidence)}`);
}

/** @param {{source?: string, id: string}} item */
export const itemLink = ({ source = "", id }) => `#item?${new URLSearchParams({ source, id })}`;

/** No type takes the choice back. @param {Row} row @param {string} type */
export const correct = ({ source, id }, type) => post("correct", { source, id, type });

/** A button and a key for each type. @param {{choose: (type: string) => void}} props */
export function TypePicker({ choose }) {
  const keyOf = (/** @type {number} */ index) => String((index + 1) % 10);
  useKeys(Object.fromEntries(types.map((type, index) => [keyOf(index), () => choose(type)])));
  return h("div", { class: "picker", role: "group", "aria-label": "Set the type" }, ...types.map((type, index) =>
    h("button", { class: `type-${type}`, onClick: () => choose(type) }, h("kbd", "", keyOf(index)), title(type))));
}
