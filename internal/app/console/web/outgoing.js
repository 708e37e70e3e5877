// @ts-check
// The labels and texts that go out, as the connectors render them.
import { post } from "./api.js";
import { h } from "./dom.js";
import { usePoll } from "./hooks.js";

/**
 * @typedef {{place: string, held: boolean, add_labels?: string[], remove_labels?: string[], steps?: string[],
 *   text?: string, edits?: boolean, unchanged?: boolean}} Write
 * @typedef {{writes?: Write[], current: boolean, error?: Error}} Preview Until it is current, the writes are those of the choice before.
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

/** @param {Write} write @param {boolean} folded */
function textOf({ text, edits, unchanged }, folded) {
  const caption = unchanged ? "Intake's message there stays as it is" : edits ? "Intake's message there becomes" : "A new message";
  return text && h("details", { open: !unchanged && !folded }, h("summary", "", caption), h("pre", { tabindex: 0 }, text));
}

/** @param {Write[]} writes All in one place. @param {boolean} folded */
function placeOf(writes, folded) {
  const changes = writes.flatMap(changesOf);
  if (!changes.length && !writes.some(({ text }) => text)) return null;
  const [{ place, held }] = writes;
  return h("div", "place", h("p", "tags", h("b", "", place), held && writeBadge("held"), changes), writes.map((write) => textOf(write, folded)));
}

/**
 * A choice without a type shows what Intake writes by itself. A change of stamp asks again.
 * @param {Partial<import("./choices.js").Choice> | undefined} choice @param {string} [stamp] @returns {Preview}
 */
export function usePreview(choice, stamp) {
  const asked = JSON.stringify([choice, stamp]), item = `${choice?.source} ${choice?.id}`;
  /** @type {import("./hooks.js").Polled<{asked: string, item: string, writes: Write[]}>} */
  const { value, error } = usePoll(async (signal) => ({ asked, item, writes: choice ? await post("preview", choice, signal) : [] }), [asked], 60_000);
  const current = value?.asked === asked;
  return { writes: value?.item === item ? value.writes : undefined, current, error: current ? undefined : error };
}

/** All that goes out, place by place. @param {Preview} preview */
export function inFull({ writes, current, error }, folded = false) {
  if (error) return h("p", "muted", `This could not be shown. ${error.message}`);
  if (!writes) return h("p", "muted", "Asking a worker…");
  const places = [...new Set(writes.map(({ place }) => place))].map((place) => placeOf(writes.filter((write) => write.place === place), folded));
  return h("div", { class: "outgoing", "aria-busy": !current }, places.some(Boolean) ? places : h("p", "muted", "Nothing to write."));
}

/** The same in one line, to stand beside the button that sends it. @param {Preview} preview @param {boolean} final */
export function inBrief({ writes, current, error }, final) {
  if (error || !writes) return null;
  const messages = writes.filter(({ text, unchanged }) => text && !unchanged)
    .map(({ edits }) => h("span", "tag", edits ? "edit Intake's message" : "post a message"));
  return h("p", { class: "tags effects", "aria-busy": !current },
    writes.some(({ held }) => held) && writeBadge("held"), writes.flatMap(changesOf), messages, final && h("span", "unsure", "no undo"));
}

/** @param {{choice: Partial<import("./choices.js").Choice>, stamp?: string, folded?: boolean}} props */
export const Outgoing = ({ choice, stamp, folded }) => inFull(usePreview(choice, stamp), folded);
