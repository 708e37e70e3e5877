// @ts-check
// The card on which a person changes the parts of a proposal. It sends nothing.
import { problem } from "./choices.js";
import { card, h, percent } from "./dom.js";
import { duplicateLink, typeEvidence } from "./detail.js";
import { useKeys } from "./hooks.js";
import { TypePicker } from "./types.js";
import { useRef } from "./vendor/hooks.mjs";

/**
 * @typedef {import("./api.js").Proposal} Proposal
 * @typedef {import("./dom.js").Child} Child
 * @typedef {{detail: import("./api.js").Stored, draft: Proposal, change: (parts: Partial<Proposal>) => void}} Props
 */

const reportParts = ["steps", "observed", "expected", "version"];
/** The confidence below which a runner-up is not worth a line. */
const possibleAssignee = 0.15;

/** @param {string[] | undefined} list @param {string} name @param {boolean} wanted */
const having = (list, name, wanted) => [...(list ?? []).filter((one) => one !== name), ...(wanted ? [name] : [])];

/** @param {string} name @param {string} key @param {Child[]} children */
const part = (name, key, ...children) =>
  h("div", { class: "part", role: "group", "aria-label": name }, h("h3", "", name, key && h("kbd", "", key)), h("div", "", ...children));

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} set @param {Child} [note] */
const tick = (label, checked, set, note) => h("label", "tick",
  h("input", { type: "checkbox", checked, onChange: () => set(!checked) }), h("span", "", h("b", "", label), note && [" ", h("small", "", note)]));

/** @param {{confidence: number, sure?: boolean}} suggestion @param {string} why */
const grounds = ({ confidence, sure }, why) => [percent(confidence), sure && "sure", why].filter(Boolean).join(" · ");

/** A field that its key focuses. Enter takes what was typed, and Escape drops it. @param {{name: string, hotkey: string, take: (text: string) => void}} props */
function Entry({ name, hotkey, take }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useKeys({ [hotkey]: () => field.current?.focus() });
  function finish(/** @type {import("./dom.js").FieldEvent} */ { currentTarget }) {
    if (currentTarget.value.trim()) take(currentTarget.value.trim());
    currentTarget.value = "";
  }
  function press(/** @type {KeyboardEvent & import("./dom.js").FieldEvent} */ { key, currentTarget }) {
    if (key === "Escape") currentTarget.value = "";
    if (key === "Escape" || key === "Enter") currentTarget.blur();
  }
  return h("input", { ref: field, placeholder: name, "aria-label": name, maxlength: 50, autocapitalize: "off", onKeyDown: press, onBlur: finish });
}

/** @param {Props} props */
function Labels({ detail: { intake, standing, fallbacks = [] }, draft, change }) {
  const present = standing.labels ?? [], suggested = intake.suggested_labels ?? [];
  const suggestion = (/** @type {string} */ name) => suggested.find((label) => label.name === name);
  /** Turning down a sure suggestion keeps Intake from applying it later. @param {string} name @param {boolean} on */
  const set = (name, on) => change({
    add_labels: having(draft.add_labels, name, on && !present.includes(name)),
    remove_labels: having(draft.remove_labels, name, !on && (present.includes(name) || Boolean(suggestion(name)?.sure))),
  });
  const names = new Set([...present, ...suggested.map(({ name }) => name), ...(draft.add_labels ?? [])]);
  return part("Labels", "l", [...names].map((name) => {
    const has = present.includes(name), found = suggestion(name);
    const checked = has ? !draft.remove_labels?.includes(name) : Boolean(draft.add_labels?.includes(name));
    return tick(name, checked, (on) => set(name, on), has ? "on the issue" : found && grounds(found, (found.evidence ?? []).join("; ")));
  }),
  fallbacks.map(({ family, taken_off, written }) =>
    h("p", "muted", `${family} fell back to suggest: people undid ${taken_off} of Intake's last ${written} choices.`)),
  h(Entry, { name: "Another label", hotkey: "l", take: (name) => set(name, true) }));
}

/** @param {Props} props */
function Assignee({ detail: { intake, standing }, draft, change }) {
  const suggested = (intake.suggested_assignees ?? [])
    .filter(({ name, confidence }, rank) => !standing.assignees?.includes(name) && (rank === 0 || confidence >= possibleAssignee));
  const person = (/** @type {string} */ name, note = "") => tick(name, draft.assignee === name, (on) => change({ assignee: on ? name : "" }), note);
  return part("Assignee", "w",
    standing.assignees && h("p", "", standing.assignees.join(", "), " ", h("small", "", "on the issue")),
    suggested.map((one) => person(one.name, grounds(one, one.why))),
    draft.assignee && !suggested.some(({ name }) => name === draft.assignee) && person(draft.assignee),
    h(Entry, { name: "Someone else", hotkey: "w", take: (name) => change({ assignee: name.replace(/^@/, "") }) }));
}

/** The key goes through the candidates, and then to none. @param {Props} props */
function Duplicate({ detail: { standing }, draft, change }) {
  const candidates = (standing.duplicates ?? []).filter(({ number }) => number);
  const numbers = candidates.map(({ number }) => number);
  useKeys(candidates.length ? { d: () => change({ duplicate_of: numbers[numbers.indexOf(draft.duplicate_of) + 1] ?? 0 }) } : {});
  function take(/** @type {string} */ text) {
    const number = Number(text.match(/^#?(\d{1,9})$/)?.[1] ?? 0), fits = number > 0 && number !== standing.number;
    problem.set(fits ? "" : `“${text}” is not the number of another issue in this repository.`);
    if (fits) change({ duplicate_of: number });
  }
  const close = (/** @type {number | undefined} */ number, /** @type {Child} */ note = "") =>
    tick(`Close as a duplicate of #${number}`, draft.duplicate_of === number, (on) => change({ duplicate_of: on ? number : 0 }), note);
  return part("Duplicate", "d",
    candidates.map((other) => close(other.number, duplicateLink(other))),
    Boolean(draft.duplicate_of) && !numbers.includes(draft.duplicate_of) && close(draft.duplicate_of),
    h(Entry, { name: "Issue number", hotkey: candidates.length ? "#" : "d", take }));
}

/** With no part ticked, Intake asks its own question, if it has one. @param {Props} props */
function Ask({ detail: { intake, standing }, draft, change }) {
  const { question } = intake.details, missing = intake.report?.missing;
  const lacking = missing ?? (question ? [] : ["steps"]);
  const ask = (/** @type {string[]} */ parts) => change({ ask: parts.length > 0 || Boolean(question), parts });
  const set = (/** @type {boolean} */ on) => (on ? ask(lacking) : change({ ask: false, parts: [] }));
  useKeys({ q: () => set(!draft.ask) });
  return part("Author", "q",
    tick("Ask for more", Boolean(draft.ask), set, standing.awaits_author ? "asked, with no answer yet" : missing ? `it lacks ${missing.join(", ")}` : question),
    draft.ask && h("div", "tags", reportParts.map((name) => tick(name, Boolean(draft.parts?.includes(name)), (on) => ask(having(draft.parts, name, on))))));
}

/** @param {Props} props */
function Approval({ detail: { intake }, draft, change }) {
  const was = Boolean(intake.approved), approved = draft.approve ?? was;
  const set = (/** @type {boolean} */ on) => change({ approve: on === was ? undefined : on });
  useKeys({ g: () => set(!approved) });
  const note = intake.claimed_by ? `claimed by ${intake.claimed_by}` : intake.ready ? "ready to work on" : "not ready to work on yet";
  return part("Agents", "g", tick("Approve this text", approved, set, note));
}

/** @param {Props} props */
export function Decision(props) {
  const { detail, draft, change } = props;
  const { can_edit, can_ask } = detail.standing, open = detail.row.state === "open";
  return card("Decision",
    part("Type", "", h(TypePicker, { chosen: draft.type, choose: (type) => change({ type }) }), typeEvidence(detail)),
    can_edit && [h(Labels, props), h(Assignee, props), open && h(Duplicate, props)],
    open && [can_ask && h(Ask, props), h(Approval, props)]);
}
