// @ts-check
// Building blocks. A string only ever becomes a text node.
import { h as element } from "./vendor/preact.mjs";

/**
 * @typedef {import("./vendor/preact.mjs").Child} Child
 * @typedef {Event & {currentTarget: HTMLInputElement}} FieldEvent
 */

/**
 * Attributes have their names in HTML, and handlers are written as onClick.
 * @template {object} [Props=Record<string, unknown>]
 * @param {keyof HTMLElementTagNameMap | ((props: Props) => Child)} tag A tag or a component.
 * @param {string | (NoInfer<Props> & {key?: string | number})} props A string is the class.
 * @param {Child[]} children
 */
export const h = (tag, props, ...children) => element(tag, typeof props === "string" ? { class: props || null } : props, ...children);

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) => h("section", "card", h("h2", "", title), ...children);

/** @param {string} title @param {Child[]} advice */
export const empty = (title, ...advice) => h("div", "empty", h("h2", "", title), h("p", "", ...advice));

/** @param {string} title @param {Child[]} lead */
export const heading = (title, ...lead) => h("div", "heading", h("h1", { dir: "auto" }, title), h("p", "meta", ...lead));

/** @param {string | undefined} url @param {string} label */
export const outLink = (url, label) =>
  url && /^https?:\/\//i.test(url) ? h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, label) : null;

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {number} share */
export const meter = (share) => h("span", "meter", h("i", { style: { width: percent(share) } }));

// Making a format for each of a list's rows would take longer than drawing them.
const formats = {
  time: new Intl.DateTimeFormat([], { timeStyle: "short" }),
  day: new Intl.DateTimeFormat([], { month: "short", day: "numeric" }),
  whole: new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "medium" }),
};

/** The time of day for today, and the date before that. @param {string} at */
export function when(at) {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return isNaN(+date) ? null : h("time", { datetime: at, title: formats.whole.format(date) }, formats[today ? "time" : "day"].format(date));
}

/** @param {Child[]} wide @param {Child[]} narrow */
export const columns = (wide, narrow) => h("div", "columns", h("div", "", ...wide), h("div", "", ...narrow));

/** Says why a view is blank, or out of date. @param {Error | undefined} error @param {unknown} shown What the view has loaded, if anything. */
export const failure = (error, shown) => error && (shown
  ? h("p", { class: "notice", role: "alert" }, `This may be out of date. ${error.message}`)
  : empty("This could not be loaded", error.message));
