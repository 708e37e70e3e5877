// @ts-check
// The cards that show one item.
import { card, h, heading, meter, outLink, percent, when } from "./dom.js";
import { writeBadge } from "./outgoing.js";
import { toast } from "./toast.js";
import { badge, certainty, itemLink, title } from "./types.js";

/**
 * @typedef {import("./api.js").Detail} Detail
 * @typedef {import("./api.js").Stored} Stored
 * @typedef {import("./dom.js").Child} Child
 */

const maxName = 40;

/** Names an item in a message. @param {Stored} detail */
export function itemName({ row: { headline }, standing: { number } }) {
  const letters = [...headline];
  return `${number ? `#${number} ` : ""}“${letters.length > maxName ? `${letters.slice(0, maxName).join("").trimEnd()}…` : headline}”`;
}

/** @type {Record<string, string>} */
const needs = { type: "unsure type", duplicate: "duplicate to check", missing: "parts missing", labels: "labels to confirm", assignee: "assignee to confirm" };

/** Why an item is in the inbox. @param {import("./api.js").Standing} standing */
export const needsOf = (standing) => (standing.needs ?? []).map((need) => needs[need]);

/** @param {Stored} detail */
export function itemHeading({ row, intake, standing }) {
  const facts = [
    row.source, `${row.project}${standing.number ? `#${standing.number}` : ""}`, intake.author, row.state, intake.private && "private",
    intake.severity && `severity ${intake.severity}`, row.count > 1 && `${row.count} times`, standing.put_off_until && "put off",
  ];
  const reasons = needsOf({ ...standing, needs: standing.needs?.filter((need) => need !== "type") });
  return heading(intake.title || row.headline || (row.state === "deleted" ? "Deleted item" : "No text"),
    row.state !== "deleted" && [badge(row.type), certainty(row)], reasons.length > 0 && h("span", "unsure", reasons.join(" · ")),
    h("span", "", facts.filter(Boolean).join(" · ")), (intake.labels ?? []).map((label) => h("span", "tag", label)),
    when(intake.updated_at), outLink(intake.url, "Open the original ↗"));
}

/** @param {Detail} detail */
export const textCard = ({ row, intake }) => card("Text", intake.body
  ? h("pre", { class: "text", tabindex: 0, dir: "auto" }, intake.body)
  : h("p", "muted", row.state === "deleted" ? "It was deleted at its source, and Intake erased its text." : "There is only a title."));

const partNames = /** @type {const} */ ([["observed", "What happened"], ["expected", "Expected"], ["steps", "Steps"], ["version", "Version"], ["request", "Request"]]);

/** @param {Detail} detail */
export function reportCard({ intake: { report = {} } }) {
  const parts = partNames.flatMap(([name, label]) => {
    const words = report[name], missing = report.missing?.includes(name);
    const shown = Array.isArray(words) ? h("ol", "", words.map((step) => h("li", "", step))) : words;
    if (!missing && !shown) return [];
    return [h("dt", "", label), h("dd", { dir: "auto" },
      missing ? h("span", "unsure", "missing") : [shown, report.doubtful?.includes(name) && h("small", "", " (a guess)")])];
  });
  return parts.length > 0 && card("Report", h("dl", "report", parts));
}

/** @param {Detail} detail */
export function blockCard({ block }) {
  if (!block) return null;
  const copy = () => navigator.clipboard.writeText(block).then(() => toast("Copied the block"), (error) => toast(error.message));
  const parts = block.split(/^( *[\w-]+:|\[Intake\])/m).map((part, index) => (index % 2 ? h("b", "", part) : part));
  return card("Block", navigator.clipboard && h("button", { class: "corner", onClick: copy }, "Copy"), h("pre", "block", ...parts));
}

/** Says why a likelier type stands second, where the evidence does not. @param {Detail} detail */
function reasonsOf({ row, intake: { evidence, alternatives } }) {
  const rival = alternatives?.[0], reasons = evidence ?? [];
  const isTie = (/** @type {string} */ reason) => reason.startsWith("near tie");
  if (!rival || rival.confidence <= row.confidence) return reasons;
  const tie = reasons.find(isTie) ?? `${rival.type} is likelier, but ${rival.type === "chatter" ? "only chat can be chatter" : `${row.type} is worse to miss`}`;
  return [tie, ...reasons.filter((reason) => !isTie(reason))];
}

/** Gathers the quoted words and phrases into one reason. @param {string[]} reasons */
function gathered(reasons) {
  const quoteOf = (/** @type {string} */ reason) => reason.match(/^(?:words|pattern \S+): (".*")$/)?.[1];
  const quotes = [...new Set(reasons.flatMap((reason) => quoteOf(reason) ?? []))];
  return [...new Set(reasons.map((reason) => (quoteOf(reason) ? `it says ${quotes.join(", ")}` : reason)))];
}

/** A chosen type has no probability, so none stands beside the model's. @param {Detail} detail */
export function typeEvidence(detail) {
  const { row, intake, standing } = detail;
  if (row.decided_by) {
    const guess = standing?.guess && standing.guess !== row.type && ` Intake had said ${title(standing.guess)}.`;
    return h("p", "muted", `${title(row.type)}: ${intake.evidence?.join("; ")}.`, guess);
  }
  const contenders = [row, ...(intake.alternatives ?? []).filter(({ confidence }) => confidence >= 0.05)];
  return [
    contenders.map(({ type, confidence }) => h("div", `share type-${type}`, badge(type), meter(confidence), h("span", "", percent(confidence)))),
    h("ul", "evidence", gathered(reasonsOf(detail)).map((reason) => h("li", "", reason))),
  ];
}

/** @param {Detail} detail */
export const verdictCard = (detail) => card("Type and evidence", typeEvidence(detail));

/** @param {string} name @param {Child[][]} lines @param {string} [none] Without it, an empty card is left out. */
function listCard(name, lines, none) {
  if (!lines.length) return none && card(name, h("p", "muted", none));
  return card(name, h("ul", "lines", ...lines.map((line) => h("li", "", ...line))));
}

/** @param {Detail} detail */
export const facetsCard = ({ intake }) => listCard("Facets", Object.entries(intake.facets ?? {}).map(([name, { value, confidence }]) =>
  [h("span", "muted", name), h("b", "", value ?? "none"), percent(confidence)]));

/** One without a source is known only from its tracker. @param {import("./api.js").Duplicate} other */
export function duplicateLink(other) {
  const name = other.title || (other.number ? `#${other.number}` : "An earlier issue");
  return other.source ? h("a", { href: itemLink(other) }, name) : outLink(other.url, `${name} ↗`) ?? name;
}

/** @param {Stored} detail */
export const duplicatesCard = ({ standing }) => listCard("Duplicates", (standing.duplicates ?? []).map((other) => {
  const facts = [other.number ? `#${other.number}` : other.source, other.state, other.resolution?.replace("_", " "),
    `${other.likely ? "likely" : "possible"}${other.probability ? `, ${percent(other.probability)}` : ""}`];
  return [duplicateLink(other), h("span", "muted", facts.filter(Boolean).join(" · "))];
}));

/** @param {Detail} detail */
export const codeCard = ({ intake: { locations, scope_hints } }) => listCard("Likely code", locations
  ? locations.slice(0, 3).map(({ path, line, symbol, symbol_guessed, why, url }) => {
    const where = line ? `${path}:${line}` : path;
    return [h("code", "", outLink(url, where) ?? where), symbol && h("code", "", symbol_guessed ? `perhaps ${symbol}` : symbol), h("small", "muted", why)];
  })
  : (scope_hints ?? []).map((path) => [h("code", "", path)]));

/** @param {Detail} detail */
export const routesCard = ({ row, subjects = [] }) =>
  listCard("Routes", subjects.map((subject) => [h("code", "", subject)]), `Not routed: ${row.skipped || "no subject"}.`);

/** @param {Detail} detail */
export const writesCard = ({ intake, writes = [] }) => listCard("Record of writes", [
  ...writes.map(({ status, summary, reason }) => [writeBadge(status), summary, reason && h("small", "muted", reason)]),
  ...(intake.links ?? []).map((link) => [outLink(link.url, `${link.repo}#${link.number} ↗`)]),
], "Nothing written or tried so far.");
