// @ts-check
// Building blocks. A string only ever becomes a text node.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} properties A string is the class.
 * @param {Child[]} children
 */
export function h(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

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
export function meter(share) {
  const bar = h("i", "");
  bar.style.width = percent(share);
  return h("span", "meter", bar);
}

/** The time of day for today, and the date before that. @param {string} at */
export function when(at) {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  const label = date.toLocaleString([], today ? { timeStyle: "short" } : { month: "short", day: "numeric" });
  return h("time", { dateTime: at, title: date.toLocaleString() }, label);
}

/** Runs actions on plain key presses outside form fields. @param {AbortSignal} signal @param {Record<string, () => void>} actions */
export function keys(signal, actions) {
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat || !actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  }, { signal });
}

let toastTimer = 0;

/** @param {Child[]} message */
export function toast(...message) {
  fill(find("#toast"), ...message);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(find("#toast")), 6000);
}

/** Shows an error in a view that is still blank, and in a toast otherwise. @param {Element} element */
export const report = (element) => (/** @type {Error} */ error) =>
  element.querySelector(":scope > :not(.empty)") ? toast(error.message) : fill(element, empty("This could not be loaded", error.message));
