// @ts-check
import { get, poll } from "./api.js";
import * as show from "./detail.js";
import { fill, report, toast } from "./dom.js";
import { correct, picker, title } from "./types.js";

/** @param {import("./api.js").View} view */
export function item({ root, params, signal }) {
  /** @type {import("./api.js").Detail | undefined} */
  let detail;
  const choices = picker(signal, (type) =>
    detail && correct(detail.row, type).then(() => toast(`Marked as ${title(type)}`), (error) => toast(error.message)));
  poll(signal, async () => {
    /** @type {import("./api.js").Detail} */
    const next = await get("item", Object.fromEntries(params), signal);
    if (JSON.stringify(next) === JSON.stringify(detail)) return;
    detail = next;
    fill(root, show.itemHeading(next), next.row.state !== "deleted" && choices, show.columns(
      [show.blockCard(next), show.textCard(next)],
      [show.verdictCard, show.labelsCard, show.assigneesCard, show.writesCard, show.routesCard, show.facetsCard, show.duplicatesCard].map((card) => card(next))));
  }, report(root));
}
