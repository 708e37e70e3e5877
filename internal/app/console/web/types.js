// @ts-check
// The ten types, and how a person picks one.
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

/** A button and a key for each type. @param {{chosen: string, choose: (type: string) => void}} props */
export function TypePicker({ chosen, choose }) {
  const keyOf = (/** @type {number} */ index) => String((index + 1) % 10);
  useKeys(Object.fromEntries(types.map((type, index) => [keyOf(index), () => choose(type)])));
  return h("div", "picker", ...types.map((type, index) =>
    h("button", { class: `type-${type}`, "aria-pressed": type === chosen, onClick: () => choose(type) }, h("kbd", "", keyOf(index)), title(type))));
}
