// @ts-check
// Sending choices, what has come of them, and taking them back. This outlasts a change of view.
import { post, RequestError } from "./api.js";
import { Shared } from "./shared.js";

/**
 * @typedef {{source: string, id: string, review: string}} Ref One review of one item.
 * @typedef {Ref & Partial<import("./api.js").Proposal> & {revision?: number, together?: boolean, put_off?: boolean, undoes?: string}} Choice
 * @typedef {{state: "pending" | "stored" | "refused", reason?: string, undoable?: boolean, writes: import("./api.js").Write[]}} Outcome
 * @typedef {{text: string, refs: Ref[], outcomes: Outcome[]}} Receipt Choices that were stored together.
 * @typedef {{name: string, undos: Choice[], back?: () => void}} Step Something that can be taken back. A skip has no undos.
 */

const maxReceipts = 20;

/** crypto.randomUUID needs HTTPS or localhost. */
export const randomID = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");

/** The ids of the reviews that this page has sent. @type {Set<string>} */
export const ownReviews = new Set();
/** Set while a choice is on its way. Nothing else is sent meanwhile. @type {Shared<boolean>} */
export const busy = new Shared(false);
/** Why the last thing tried was not done. @type {Shared<string>} */
export const problem = new Shared("");
/** The latest first. @type {Shared<Receipt[]>} */
export const receipts = new Shared([]);
/** The latest last. @type {Shared<Step[]>} */
export const steps = new Shared([]);

/**
 * Gives the worker's answers, or nothing while any is unknown. Sending the same choices again is harmless.
 * @param {Choice[]} choices @param {string} subject Names what is sent, for a message.
 * @returns {Promise<Outcome[] | undefined>}
 */
export async function send(choices, subject) {
  for (const { review } of choices) ownReviews.add(review);
  busy.set(true);
  problem.set("");
  try {
    /** @type {Outcome[]} */
    const outcomes = await post("decide", choices);
    if (outcomes.every(({ state }) => state !== "pending")) return outcomes;
    problem.set(`Not confirmed: ${subject} is queued, but no worker has answered yet.`);
  } catch (error) {
    // Without an answer, the choice may have arrived all the same.
    const rejected = error instanceof RequestError && error.status >= 400 && error.status < 500;
    problem.set(`${rejected ? "Not saved" : "Not confirmed"}: ${subject}. ${/** @type {Error} */ (error).message}${rejected ? "" : " Try again."}`);
  } finally {
    busy.set(false);
  }
}

/** @param {string} text @param {Choice[]} choices @param {Outcome[]} outcomes */
function addReceipt(text, choices, outcomes) {
  const isStored = (/** @type {unknown} */ _, /** @type {number} */ index) => outcomes[index].state === "stored";
  const refs = choices.filter(isStored).map(({ source, id, review }) => ({ source, id, review }));
  receipts.set([{ text, refs, outcomes: outcomes.filter(isStored) }, ...receipts.value].slice(0, maxReceipts));
}

/**
 * Notes choices that were stored. If they cannot be taken back, nothing before them is offered either.
 * @param {string} name @param {Choice[]} choices @param {Outcome[]} outcomes @param {() => void} [back] Returns to where they were made.
 */
export function noteStored(name, choices, outcomes, back) {
  addReceipt(`Saved: ${name}`, choices, outcomes);
  const undos = choices.filter((_, index) => outcomes[index].undoable).map(({ source, id, review }) => ({ source, id, review: randomID(), undoes: review }));
  // Only an item's latest choice can be taken back.
  const replaced = steps.value.findLastIndex((step) => step.undos.some((old) => choices.some(({ source, id }) => source === old.source && id === old.id)));
  steps.set(undos.length ? [...steps.value.slice(replaced + 1), { name, undos, back }] : []);
}

/** @param {string} name @param {() => void} back */
export function noteSkip(name, back) {
  problem.set("");
  steps.set([...steps.value, { name, undos: [], back }]);
}

/** Takes back the last step. One that got no answer stays the last. */
export async function undo() {
  const step = steps.value.at(-1);
  if (!step || busy.value) return;
  const outcomes = step.undos.length ? await send(step.undos, `undoing ${step.name}`) : [];
  if (!outcomes) return;
  const refusals = outcomes.filter(({ state }) => state === "refused");
  const taken = outcomes.length - refusals.length;
  if (taken) addReceipt(`Undone: ${refusals.length ? `${taken} of ` : ""}${step.name}`, step.undos, outcomes);
  if (refusals.length) problem.set(`Not undone: ${taken ? `${refusals.length} of ` : ""}${step.name}. ${refusals[0].reason}`);
  // After a refusal, a second press must not reach an earlier item.
  steps.set(refusals.length ? [] : steps.value.slice(0, -1));
  step.back?.();
}
