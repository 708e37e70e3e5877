// @ts-check
// The labels and texts that go out, as the connectors render them.
import { post } from "./api.js";
import { h } from "./dom.js";
import { usePoll } from "./hooks.js";

/**
 * @typedef {{place: string, held: boolean, add_labels?: string[], remove_labels?: string[], steps?: string[],
 *   text?: string, edits?: boolean, unchanged?: boolean}} Write
 */

/** @type {Record<string, string>} */
const statusNames = { made: "written", held: "held by dry run", skipped: "not written" };

/** @param {string} status */
export const writeBadge = (status) => h("span", `badge status-${status}`, statusNames[status] ?? status);

/** @param {Write} write */
const changesOf = ({ add_labels = [], remove_labels = [], steps = [] }) => [
  ...add_labels.map((label) => h("ins", "tag", `+ ${label}`)),
  ...remove_labels.map((label) => h("del", "tag", `− ${label}`)),
  ...steps.map((step) => h("span", "tag", step)),
];

/** @param {Write} write */
function textOf({ text, edits, unchanged }) {
  const caption = unchanged ? "Intake's text there, which stays as it is" : edits ? "Intake's text there becomes" : "A new message";
  return text && h("details", { open: !unchanged }, h("summary", "", caption), h("pre", { tabindex: 0 }, text));
}

/** @param {Write[]} writes All in one place. */
function placeOf(writes) {
  const changes = writes.flatMap(changesOf);
  if (!changes.length && !writes.some(({ text }) => text)) return null;
  const [{ place, held }] = writes;
  return h("div", "place", h("p", "tags", h("b", "", place), held && writeBadge("held"), changes), writes.map(textOf));
}

/**
 * A choice without a type shows what Intake writes by itself. A change of stamp asks again.
 * @param {{choice: Partial<import("./choices.js").Choice>, stamp?: string}} props
 */
export function Outgoing({ choice, stamp }) {
  const asked = JSON.stringify([choice, stamp]);
  /** @type {import("./hooks.js").Polled<{asked: string, writes: Write[]}>} */
  const { value, error } = usePoll(async (signal) => ({ asked, writes: await post("preview", choice, signal) }), [asked], 60_000);
  const current = value?.asked === asked;
  if (error && !current) return h("p", "muted", `This could not be shown. ${error.message}`);
  if (!value) return h("p", "muted", "Asking a worker…");
  const places = [...new Set(value.writes.map(({ place }) => place))].map((place) => placeOf(value.writes.filter((write) => write.place === place)));
  return h("div", { class: "outgoing", "aria-busy": !current }, places.some(Boolean) ? places : h("p", "muted", "Nothing to write."));
}
