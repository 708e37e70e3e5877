// @ts-check
import { get, poll, post } from "./api.js";
import { card, empty, fill, h, heading, report, toast, when } from "./dom.js";

/** @typedef {{sequence: number, stage: string, subject: string, reason: string, at: string}} Letter */

/** @param {Letter} letter */
function letterCard({ sequence, stage, subject, reason, at }) {
  const retry = h("button", { className: "corner", ariaLabel: `Retry dead letter ${sequence}` }, "Retry");
  retry.onclick = () => {
    retry.disabled = true;
    post("retry", { sequence }).then(() => toast("Sent again. If it fails again, it returns here."), (error) => {
      retry.disabled = false;
      toast(error.message);
    });
  };
  return card(`Given up by ${stage}`, retry, h("p", "reason", reason),
    h("p", "meta", h("code", "", subject), when(at), h("span", "", "Read it with ", h("code", "", `intake dead show ${sequence}`))));
}

/** @param {import("./api.js").View} view */
export function dead({ root, signal }) {
  const letters = h("div", "");
  let drawn = "";
  fill(root, heading("Dead letters", "What could not be handled, up to the oldest 100. Mend the cause, then retry."), letters);
  poll(signal, async () => {
    /** @type {Letter[]} */
    const all = await get("dead", {}, signal);
    if (JSON.stringify(all) === drawn) return;
    drawn = JSON.stringify(all);
    fill(letters, ...all.map(letterCard), !all.length && empty("No dead letters", "A message that Intake gives up on is kept here, with the reason."));
  }, report(letters));
}
