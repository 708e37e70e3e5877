// @ts-check
import { h } from "./dom.js";
import { Shared } from "./shared.js";

/** @type {Shared<import("./dom.js").Child[]>} */
const shown = new Shared([]);
let timer = 0;

/** Shows a message for a few seconds. Without one, it clears the last. @param {import("./dom.js").Child[]} message */
export function toast(...message) {
  shown.set(message);
  clearTimeout(timer);
  timer = setTimeout(() => shown.set([]), 6000);
}

export const Toast = () => h("div", { id: "toast", role: "status" }, shown.use());
