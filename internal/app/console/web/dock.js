// @ts-check
// The bar at the foot of a view where things are decided: its buttons, and what came of the last choices.
import { post } from "./api.js";
import { busy, problem, receipts, steps, undo } from "./choices.js";
import { h } from "./dom.js";
import { useKeys, usePoll } from "./hooks.js";
import { writeBadge } from "./outgoing.js";
import { useLayoutEffect } from "./vendor/hooks.mjs";

/**
 * @typedef {import("./choices.js").Receipt} Receipt
 * @typedef {{key: string, label: string, run: () => void, off?: boolean, main?: boolean}} Command
 */

/** @param {Receipt} receipt */
const writesOf = (receipt) => receipt.outcomes.flatMap(({ writes }) => writes);

/** A write that failed may be tried again. @param {Receipt} receipt */
const isOpen = (receipt) => writesOf(receipt).some(({ status }) => status === "waiting" || status === "failed");

/** @param {import("./api.js").Write} write */
const wentWrong = ({ reason }) => Boolean(reason) && !reason?.startsWith("nothing to write");

/** @param {AbortSignal} signal */
async function followWrites(signal) {
  for (const receipt of receipts.value.filter(isOpen)) {
    const outcomes = await post("outcomes", receipt.refs, signal);
    receipts.set(receipts.value.map((one) => (one === receipt ? { ...receipt, outcomes } : one)));
  }
}

/** @param {Receipt} receipt */
function receiptLine(receipt) {
  const writes = writesOf(receipt);
  const byStatus = [...new Set(writes.map(({ status }) => status))].map((status) => {
    const same = writes.filter((write) => write.status === status);
    const reason = (same.find(wentWrong) ?? same[0]).reason;
    // The summary of a skipped write is all that was wanted, of which a part may have been done.
    const summaries = status === "skipped" ? [] : same.flatMap(({ summary }) => summary || []);
    const what = receipt.refs.length > 1 ? `${same.length} of ${writes.length}` : summaries.join("; ");
    return h("span", "", writeBadge(status), " ", [what, reason].filter(Boolean).join(": "));
  });
  return h("p", "receipt", h("bdi", "", receipt.text), writes.length ? byStatus : h("span", "", "nothing to write"));
}

/** The second click of a double click would land on the next item. @param {Command} command */
const button = ({ key, label, run, off, main }) => h("button", {
  key, class: main ? "main" : null, "data-key": key, "aria-disabled": Boolean(off),
  onClick: (/** @type {MouseEvent} */ event) => off || event.detail > 1 || run(),
}, h("kbd", "", key), h("span", "", label));

/** The note stands beside the commands. @param {{commands: Command[], note?: import("./dom.js").Child}} props */
export function Dock({ commands, note }) {
  const sending = busy.use(), trouble = problem.use(), last = steps.use().at(-1);
  const [latest, ...earlier] = receipts.use();
  const all = [...commands, ...(last ? [{ key: "u", label: `Undo ${last.name}`, run: undo }] : [])]
    .map((/** @type {Command} */ command) => ({ ...command, off: command.off || sending }));
  useKeys(Object.fromEntries(all.map(({ key, run, off }) => [key, () => off || busy.value || run()])));
  usePoll(followWrites, [latest?.refs], 1000);
  useLayoutEffect(() => () => problem.set(""), []);
  // A quick triager is some items further on by the time that a write goes wrong.
  const failed = earlier.filter((receipt, age) => writesOf(receipt).some(wentWrong) && (isOpen(receipt) || age < 3));
  return h("div", "dock",
    h("div", { role: "status" }, sending ? h("p", "receipt", "Saving…") : [failed.slice(0, 3).map(receiptLine), latest && !trouble && receiptLine(latest)]),
    h("p", { class: "problem", role: "alert" }, trouble || null),
    h("div", "commands", all.slice(0, commands.length).map(button), note, all.slice(commands.length).map(button)));
}
