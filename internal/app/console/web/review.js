// @ts-check
// One item with the whole decision on it, for the inbox and for the item's own page.
import { changesBetween } from "./changes.js";
import { noteStored, ownReviews, problem, randomID, send } from "./choices.js";
import { Decision } from "./decision.js";
import { codeCard, duplicatesCard, itemHeading, itemName, reportCard, textCard } from "./detail.js";
import { card, columns, h } from "./dom.js";
import { inBrief, inFull, usePreview } from "./outgoing.js";
import { title } from "./types.js";
import { useLayoutEffect, useMemo, useState } from "./vendor/hooks.mjs";

/**
 * @typedef {import("./api.js").Stored} Stored
 * @typedef {import("./api.js").Proposal} Proposal
 * @typedef {import("./choices.js").Choice} Choice
 * @typedef {import("./dom.js").Child} Child
 * @typedef {{refresh: () => void, decided?: () => void, back?: () => void}} Flow How the view follows a choice, and its undoing.
 */

/** Milliseconds in which nobody can have read a new item, or a change to one. A press that soon was meant for what was there before. */
const glance = { item: 400, change: 1200 };

/** One showing of an item. What a person changes in the proposal lasts until the item changes under them. */
class Sitting {
  /** @type {Partial<Proposal>} */
  edits = {};
  /** @type {string[]} */
  changes = [];
  readableAt = Date.now() + glance.item;
  /** A choice that has had no answer. @type {Choice | undefined} */
  unconfirmed;

  /** @param {Stored | undefined} seen */
  constructor(seen) {
    this.seen = seen;
  }

  /** @param {Stored} now */
  see(now) {
    const was = this.seen ?? now;
    const review = now.standing.reviews?.at(-1) ?? "";
    const isOwn = review !== was.standing.reviews?.at(-1) && ownReviews.has(review);
    const changes = changesBetween(was, now);
    this.seen = now;
    // Earlier notices may quote the text.
    if (now.row.state === "deleted" && changes.length) this.changes = [];
    if (isOwn) Object.assign(this, { edits: {}, changes: [] });
    else if (changes.length) Object.assign(this, { edits: {}, changes: [...this.changes, ...changes], readableAt: Date.now() + glance.change });
  }

  /** Keeps the id of a choice that is tried again, so that it is made once. @param {Stored} detail @param {Partial<Choice>} parts @returns {Choice} */
  choice({ row: { source, id }, intake: { revision } }, parts) {
    const again = { source, id, revision, ...parts, review: this.unconfirmed?.review ?? "" };
    return JSON.stringify(again) === JSON.stringify(this.unconfirmed) ? again : { ...again, review: randomID() };
  }
}

/**
 * Gives the page's parts for an item, and the commands for the dock. A new showing starts the decision afresh.
 * @param {Stored | null | undefined} detail @param {unknown} showing @param {Flow} flow
 */
export function useReview(detail, showing, flow) {
  const sitting = useMemo(() => new Sitting(detail ?? undefined), [showing, detail?.row.key]);
  const [, setTick] = useState({});
  const redraw = () => setTick({});
  if (detail) sitting.see(detail);
  useLayoutEffect(() => {
    const timer = setTimeout(redraw, sitting.readableAt - Date.now() + 10);
    return () => clearTimeout(timer);
  }, [sitting.readableAt]);

  /** @param {Stored} shown @param {Choice} choice */
  async function submit(shown, choice) {
    const name = choice.type ? `${title(choice.type)} for ${itemName(shown)}` : `putting off ${itemName(shown)}`;
    sitting.unconfirmed = undefined;
    const outcomes = await send([choice], name);
    if (!outcomes) return void (sitting.unconfirmed = choice);
    if (outcomes[0].state === "stored") {
      noteStored(name, [choice], outcomes, flow.back);
      (flow.decided ?? flow.refresh)();
    } else {
      problem.set(`Not saved: ${name}. ${outcomes[0].reason} Look again before you decide.`);
      flow.refresh();
    }
  }

  // A choice whose answer was lost shows in the item, and sending it again fetches that answer.
  const arrived = sitting.unconfirmed && detail?.standing.reviews?.includes(sitting.unconfirmed.review);
  useLayoutEffect(() => {
    if (arrived && detail && sitting.unconfirmed) submit(detail, sitting.unconfirmed);
  }, [arrived]);

  const gone = detail?.row.state === "deleted";
  // A message about it would quote its title.
  useLayoutEffect(() => void (gone && problem.set("")), [gone]);
  const draft = detail && { ...detail.standing.proposal, ...sitting.edits };
  const preview = usePreview(detail && !gone ? { source: detail.row.source, id: detail.row.id, ...draft } : undefined, detail ? stampOf(detail) : "");

  if (!detail || !draft) return undefined;
  const unread = Date.now() < sitting.readableAt;
  const change = (/** @type {Partial<Proposal>} */ parts) => {
    sitting.edits = { ...sitting.edits, ...parts };
    redraw();
  };
  /** The edits are read at the press, which may come before the redraw for the key before it. */
  const accept = () => submit(detail, sitting.choice(detail, { ...detail.standing.proposal, ...sitting.edits }));
  const putOff = () => submit(detail, sitting.choice(detail, { put_off: true }));
  return {
    unread,
    /** @type {import("./dock.js").Command[]} */
    commands: gone ? [] : [
      { key: "a", label: `Accept as ${title(draft.type)}`, main: true, off: unread, run: accept },
      ...(detail.standing.needs ? [{ key: "p", label: "Put off", off: unread, run: putOff }] : []),
    ],
    effects: !gone && inBrief(preview, Boolean(draft.ask || draft.duplicate_of)),
    /** @param {Child[]} [wide] @param {Child[]} [narrow] More cards for the two columns. */
    page: (wide = [], narrow = []) => h("article", { key: detail.row.key, class: "review" },
      itemHeading(detail),
      h("p", { class: "notice changed", role: "alert" }, sitting.changes.length ? `Changed while you were reading. ${sitting.changes.slice(-4).join(" ")}` : null),
      gone ? textCard(detail) : columns([reportCard(detail), duplicatesCard(detail), codeCard(detail), textCard(detail), ...wide], [
        h(Decision, { detail, draft, change }),
        card("What accepting writes", inFull(preview)),
        ...narrow,
      ])),
  };
}

/** Changes with all that a preview depends on. @param {Stored} detail */
export const stampOf = ({ intake, writes = [] }) => [intake.revision, intake.labels, writes.map(({ at }) => at)].join();
