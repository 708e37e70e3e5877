// @ts-check
import { post } from "./api.js";
import { blockCard, columns, facetsCard, verdictCard } from "./detail.js";
import { empty, fill, h, heading } from "./dom.js";
import { badge, certainty } from "./types.js";

const samples = {
  "A bug": "Saving the cart fails and shows the wrong total\n\nSteps to reproduce:\n1. Add an item\n2. Click save\n\nExpected: the cart is saved.\nActual: nothing happens.",
  "An idea": "It would be nice if customers could export their order history as CSV.",
  "A slow page": "GET /api/search takes 9 seconds at p95 with 200 concurrent users. It should answer in under 500 ms.",
};

/** @param {import("./api.js").View} view */
export function tryText({ root, signal }) {
  const result = h("div", "");
  const box = h("textarea", { rows: 7, ariaLabel: "Text to classify", placeholder: "Paste an issue, a message or a stack trace" });
  let typing = 0;

  async function classify() {
    const text = box.value;
    if (!text.trim()) return fill(result);
    const shown = await post("try", { text }, signal).then((/** @type {import("./api.js").Detail} */ detail) => [
      h("p", "meta", badge(detail.row.type), certainty(detail.row), detail.row.skipped && `would not be routed: ${detail.row.skipped}`),
      columns([blockCard(detail)], [verdictCard(detail), facetsCard(detail)]),
    ], (error) => [empty("This could not be classified", error.message)]);
    if (text === box.value) fill(result, ...shown);
  }

  box.oninput = () => { clearTimeout(typing); typing = setTimeout(classify, 200); };
  fill(root, heading("Try a text", "The answer follows as you type. Nothing is stored or written."), box,
    h("div", "actions", ...Object.entries(samples).map(([label, text]) => h("button", { onclick: () => { box.value = text; classify(); } }, label))),
    result);
  box.focus();
}
