// @ts-check
// What Intake gave up on, to retry or to drop.
import { post } from "./api.js";
import { empty, failure, h, heading, outLink, when } from "./dom.js";
import { useAnswer } from "./hooks.js";
import { toast } from "./toast.js";
import { itemLink } from "./types.js";
import { useState } from "./vendor/hooks.mjs";

/**
 * @typedef {{sequence: number, stage: string, subject: string, reason: string, at: string,
 *   item?: import("./list.js").Line, stored?: boolean, url?: string, write?: string}} Letter
 */

/** @param {Letter} letter */
function nameOf({ item, stored }) {
  if (!item) return "A message that names no item";
  const name = h("bdi", "", item.state === "deleted" ? "Deleted item" : item.headline || item.id);
  return stored ? h("a", { href: itemLink(item) }, name) : name;
}

/** @param {{letter: Letter, refresh: () => void}} props */
function LetterCard({ letter, refresh }) {
  const { sequence, stage, subject, reason, at, item, url, write } = letter;
  const [busy, setBusy] = useState(false), [dropping, setDropping] = useState(false);
  function send(/** @type {string} */ route, /** @type {string} */ done) {
    setBusy(true);
    post(route, { sequence }).then(() => toast(done), (error) => {
      setBusy(false);
      toast(error.message);
    }).then(refresh);
  }
  const button = (/** @type {string} */ name, /** @type {string} */ label, /** @type {() => void} */ onClick) => h("button", { name, disabled: busy, onClick }, label);
  return h("section", "card letter",
    h("h2", "", nameOf(letter)), write && h("p", "muted", `Intake could not ${write}.`), h("p", "reason", reason),
    h("p", "meta", item?.project && h("span", "", `${item.project}${item.number ? `#${item.number}` : ""}`), h("span", "", `given up by ${stage}`), when(at),
      outLink(url, "Open the original ↗"), h("code", "", subject), h("span", "", "Read it with ", h("code", "", `intake dead show ${sequence}`))),
    // The second place only asks and cancels, so a double click drops nothing.
    h("div", "actions", dropping
      ? [button("confirm", "Drop it", () => send("drop", "Dropped.")), button("keep", "Keep it", () => setDropping(false)), h("span", "unsure", "This cannot be undone.")]
      : [button("retry", "Retry", () => send("retry", "Sent again. If it fails again, it returns here.")), button("drop", "Drop…", () => setDropping(true))]));
}

export function DeadLetters() {
  /** @type {import("./hooks.js").Polled<Letter[]>} */
  const { value: letters, error, refresh } = useAnswer("dead", {}, 3000);
  return [
    heading("Dead letters", "What could not be handled, up to the oldest 100. Mend the cause, then retry."), failure(error, letters),
    letters?.map((letter) => h(LetterCard, { letter, refresh, key: letter.sequence })),
    letters?.length === 0 && empty("No dead letters", "A message that Intake gives up on is kept here, with the reason."),
  ];
}
