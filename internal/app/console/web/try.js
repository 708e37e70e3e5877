// @ts-check
import { post } from "./api.js";
import { blockCard, facetsCard, verdictCard } from "./detail.js";
import { columns, empty, h, heading } from "./dom.js";
import { useFocus } from "./hooks.js";
import { Shared } from "./shared.js";
import { badge, certainty } from "./types.js";
import { useEffect, useState } from "./vendor/hooks.mjs";

const samples = {
  "A bug": {
    title: "Saving the cart fails and shows the wrong total",
    text: "Steps to reproduce:\n1. Add an item\n2. Click save\n\nExpected: the cart is saved.\nActual: nothing happens.",
  },
  "An idea": { title: "", text: "It would be nice if customers could export their order history as CSV." },
  "A slow page": { title: "", text: "GET /api/search takes 9 seconds at p95 with 200 concurrent users. It should answer in under 500 ms." },
};

/** Outlasts the view, but not the page. */
const draft = new Shared({ title: "", text: "" });

/** @param {import("./api.js").Detail} detail */
const result = (detail) => [
  h("p", "meta", badge(detail.row.type), certainty(detail.row), detail.row.skipped && `would not be routed: ${detail.row.skipped}`),
  columns([blockCard(detail)], [verdictCard(detail), facetsCard(detail)]),
];

export function Try() {
  const { title, text } = draft.use();
  const [shown, show] = useState(/** @type {import("./dom.js").Child} */ (null));
  useEffect(() => {
    if (!(title + text).trim()) return show(null);
    const asking = new AbortController();
    const typing = setTimeout(async () => {
      const answer = await post("try", { title, text }, asking.signal).then(result, (error) => empty("This could not be classified", error.message));
      if (!asking.signal.aborted) show(answer);
    }, 200);
    return () => {
      clearTimeout(typing);
      asking.abort();
    };
  }, [title, text]);
  const typed = (/** @type {string} */ name) => (/** @type {import("./dom.js").FieldEvent} */ event) => draft.set({ ...draft.value, [name]: event.currentTarget.value });
  return [
    heading("Try a text", "The answer follows as you type. Nothing is stored or written."),
    h("input", { class: "try-title", value: title, "aria-label": "Title", placeholder: "Title, if it has one", onInput: typed("title") }),
    h("textarea", {
      ref: useFocus(), rows: 7, value: text, "aria-label": "Text to classify", placeholder: "Paste an issue, a message or a stack trace",
      onInput: typed("text"),
    }),
    h("div", "actions", Object.entries(samples).map(([label, sample]) => h("button", { onClick: () => draft.set(sample) }, label))),
    shown,
  ];
}
