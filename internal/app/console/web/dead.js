// @ts-check
import { post } from "./api.js";
import { card, empty, failure, h, heading, when } from "./dom.js";
import { useAnswer } from "./hooks.js";
import { toast } from "./toast.js";
import { useState } from "./vendor/hooks.mjs";

/** @typedef {{sequence: number, stage: string, subject: string, reason: string, at: string}} Letter */

/** @param {Letter} letter */
function LetterCard({ sequence, stage, subject, reason, at }) {
  const [sent, setSent] = useState(false);
  function retry() {
    setSent(true);
    post("retry", { sequence }).then(() => toast("Sent again. If it fails again, it returns here."), (error) => {
      setSent(false);
      toast(error.message);
    });
  }
  return card(`Given up by ${stage}`,
    h("button", { class: "corner", "aria-label": `Retry dead letter ${sequence}`, disabled: sent, onClick: retry }, "Retry"),
    h("p", "reason", reason),
    h("p", "meta", h("code", "", subject), when(at), h("span", "", "Read it with ", h("code", "", `intake dead show ${sequence}`))));
}

export function DeadLetters() {
  /** @type {import("./hooks.js").Polled<Letter[]>} */
  const { value: letters, error } = useAnswer("dead", {});
  return [
    heading("Dead letters", "What could not be handled, up to the oldest 100. Mend the cause, then retry."), failure(error, letters),
    letters?.map((letter) => h(LetterCard, { ...letter, key: letter.sequence })),
    letters?.length === 0 && empty("No dead letters", "A message that Intake gives up on is kept here, with the reason."),
  ];
}
