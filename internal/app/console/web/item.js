// @ts-check
import * as show from "./detail.js";
import { columns, failure, h } from "./dom.js";
import { useAnswer, useTitle } from "./hooks.js";
import { toast } from "./toast.js";
import { correct, title, TypePicker } from "./types.js";

/** @param {import("./api.js").View} view */
export function Item({ params }) {
  /** @type {import("./hooks.js").Polled<import("./api.js").Detail>} */
  const { value: detail, error } = useAnswer("item", Object.fromEntries(params));
  useTitle(detail && (detail.row.headline || "Item"));
  if (!detail) return failure(error, detail);
  const choose = (/** @type {string} */ type) =>
    correct(detail.row, type).then(() => toast(`Marked as ${title(type)}`), (failed) => toast(failed.message));
  return [
    failure(error, detail), show.itemHeading(detail), detail.row.state !== "deleted" && h(TypePicker, { choose }),
    columns([show.blockCard(detail), show.textCard(detail)],
      [show.verdictCard, show.labelsCard, show.assigneesCard, show.writesCard, show.routesCard, show.facetsCard, show.duplicatesCard].map((card) => card(detail))),
  ];
}
