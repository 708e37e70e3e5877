// @ts-check
// The cards that show one item.
import { card, h, heading, meter, outLink, percent, when } from "./dom.js";
import { toast } from "./toast.js";
import { badge, certainty, itemLink } from "./types.js";

/** @typedef {import("./api.js").Detail} Detail */

/** @param {Detail} detail */
export function itemHeading({ row, intake }) {
  const facts = [row.source, row.project, intake.author, row.state, intake.private && "private", row.count > 1 && `${row.count} times`];
  return heading(row.headline || (row.state === "deleted" ? "Deleted item" : "No text"),
    badge(row.type), certainty(row), h("span", "", facts.filter(Boolean).join(" · ")), when(row.at), outLink(intake.url, "Open the original ↗"));
}

/** @param {Detail} detail */
export const textCard = ({ row, intake }) => card("Text", intake.body
  ? h("pre", { class: "text", tabindex: 0, dir: "auto" }, intake.body)
  : h("p", "muted", row.state === "deleted" ? "It was deleted at its source, and Intake erased its text." : "There is only a title."));

/** @param {Detail} detail */
export function blockCard({ block }) {
  if (!block) return null;
  const copy = () => navigator.clipboard.writeText(block).then(() => toast("Copied the block"), (error) => toast(error.message));
  const parts = block.split(/^( *[\w-]+:|\[Intake\])/m).map((part, index) => (index % 2 ? h("b", "", part) : part));
  return card("Block", navigator.clipboard && h("button", { class: "corner", onClick: copy }, "Copy"), h("pre", "block", ...parts));
}

/** @param {Detail} detail */
export const verdictCard = ({ row, intake }) => card("Type and evidence",
  ...[row, ...(intake.alternatives ?? [])].map(({ type, confidence }) =>
    h("div", `share type-${type}`, badge(type), meter(confidence), h("span", "", percent(confidence)))),
  h("ul", "evidence", ...(intake.evidence ?? []).map((reason) => h("li", "", reason))));

/** @param {string} title @param {import("./dom.js").Child[][]} lines @param {string} [none] Without it, an empty card is left out. */
function listCard(title, lines, none) {
  if (!lines.length) return none && card(title, h("p", "muted", none));
  return card(title, h("ul", "lines", ...lines.map((line) => h("li", "", ...line))));
}

/** @param {Detail} detail */
export const facetsCard = ({ intake }) => listCard("Facets", Object.entries(intake.facets ?? {}).map(([name, { value, confidence }]) =>
  [h("span", "muted", name), h("b", "", value ?? "none"), percent(confidence)]));

/** @param {string} name @param {number} confidence @param {boolean | undefined} sure @param {string} why */
const suggestion = (name, confidence, sure, why) =>
  [h("b", "", name), `${percent(confidence)}${sure ? " · sure" : ""}`, why && h("small", "muted", why)];

/** @param {Detail} detail */
export const labelsCard = ({ intake, fallbacks = [] }) => listCard("Suggested labels", [
  ...(intake.suggested_labels ?? []).map(({ name, confidence, sure, evidence = [] }) => suggestion(name, confidence, sure, evidence.join("; "))),
  ...fallbacks.map(({ family, taken_off, written }) =>
    [h("span", "badge status-held", "fell back to suggest"), `${family}: people undid ${taken_off} of Intake's last ${written} choices`]),
]);

/** @param {Detail} detail */
export const assigneesCard = ({ intake }) => listCard("Suggested assignees",
  (intake.suggested_assignees ?? []).map(({ name, confidence, sure, why }) => suggestion(name, confidence, sure, why)));

/** @param {Detail} detail */
export const duplicatesCard = ({ intake }) => listCard("Possible duplicates", (intake.duplicates ?? []).map((other) =>
  [h("a", { href: itemLink(other) }, other.id), h("span", "muted", `${other.likely ? "likely · " : ""}score ${other.score.toFixed(2)}`)]));

/** @param {Detail} detail */
export const routesCard = ({ row, subjects = [] }) =>
  listCard("Routes", subjects.map((subject) => [h("code", "", subject)]), `Not routed: ${row.skipped || "no subject"}.`);

/** @param {Detail} detail */
export const writesCard = ({ intake, writes = [] }) => listCard("Writes", [
  ...writes.map(({ status, summary, reason }) =>
    [h("span", `badge status-${status}`, status === "held" ? "held by dry run" : status), summary, reason && h("small", "muted", reason)]),
  ...(intake.links ?? []).map((link) => [outLink(link.url, `${link.repo}#${link.number} ↗`)]),
], "Nothing written or tried so far.");
