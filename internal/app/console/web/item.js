// @ts-check
import { blockCard, facetsCard, routesCard, writesCard } from "./detail.js";
import { Dock } from "./dock.js";
import { card, failure, h } from "./dom.js";
import { useAnswer, useTitle } from "./hooks.js";
import { Outgoing } from "./outgoing.js";
import { stampOf, useReview } from "./review.js";

/** @param {import("./api.js").View} view */
export function Item({ params }) {
  /** @type {import("./hooks.js").Polled<import("./api.js").Stored>} */
  const { value: detail, error, refresh } = useAnswer("item", Object.fromEntries(params));
  const review = useReview(detail, null, { refresh, back: refresh });
  useTitle(detail && (detail.row.headline || "Item"));
  if (!detail || !review) return failure(error, detail);
  const { source, id } = detail.row;
  const own = card("What Intake writes by itself", h(Outgoing, { choice: { source, id }, stamp: stampOf(detail) }));
  return [
    failure(error, detail), review.page([blockCard(detail), own], [writesCard(detail), routesCard(detail), facetsCard(detail)]),
    h(Dock, { commands: review.commands, note: review.effects }),
  ];
}
