// @ts-check
// For each family of a project's labels: what Intake does with it, how it tested, and what people kept.
import { get } from "./api.js";
import { Bars, byDays, midnight } from "./bars.js";
import { columns, empty, failure, h, heading, meter, percent } from "./dom.js";
import { menu, useFilter } from "./filters.js";
import { usePoll } from "./hooks.js";

/**
 * @typedef {{judged: number, right: number, usual: string, usual_right: number, sure: number, sure_right: number, sure_unjudged: number}} Test
 * @typedef {{name: string, people: boolean, labels?: string[], mode: string, can_be_sure: boolean, test?: Test,
 *   fallback?: {taken_off: number, written: number, at: string}, written: number, kept: number, history: import("./bars.js").Slots}} Family
 * @typedef {{projects: string[], project: string, writes: boolean, learned: number, tested: number, families: Family[]}} Answer
 */

const days = 84;

const kinds = [{ name: "kept", title: "kept", tone: "kept" }, { name: "removed", title: "removed", tone: "removed" }];

/** What is in force, which may be less than the setting. @param {Family} family @param {Answer} answer @returns {[string, string, import("./dom.js").Child]} */
function standing({ mode, fallback, can_be_sure, test }, { writes, project }) {
  if (mode === "off") return ["off", "off", "Intake neither suggests nor writes these."];
  if (!test) return ["off", "no longer learned", "The history has too few of these now."];
  if (fallback) {
    return ["stopped", "fell back to suggest", [`People undid ${fallback.taken_off} of Intake's last ${fallback.written} choices. To apply it again, run `,
      h("code", "", `intake model resume ${project}`), "."]];
  }
  if (!can_be_sure) return ["held", mode === "apply" ? "apply, but never sure" : mode, "The history does not support sure answers, so Intake only suggests these."];
  if (mode !== "apply") return ["held", mode, "Intake only suggests these. Set to apply, it would write its sure answers."];
  return writes ? ["on", mode, "Intake writes its sure answers, and suggests the others."] : ["held", "apply, in a dry run", "Intake will write its sure answers once write is on."];
}

/** @param {string} what @param {number} part @param {number} whole */
const score = (what, part, whole, look = "") => h("div", `score ${look}`, h("span", "", what),
  h("span", "", h("b", "", percent(part / whole)), h("span", "muted", ` · ${part.toLocaleString()} of ${whole.toLocaleString()}`)), meter(part / whole));

/** @param {Family} family */
function tested({ test }) {
  if (!test?.judged) return h("p", "muted", "None of the newest issues could test it.");
  return [
    score("Its best answer was right", test.right, test.judged),
    score(test.usual ? `Always answering ${test.usual} was right` : "Never labelling was right", test.usual_right, test.judged, "usual"),
    test.sure ? score("Its sure answers were right", test.sure_right, test.sure) : h("p", "muted", "It was sure of none."),
    test.sure_unjudged > 0 && h("p", "muted", `It was also sure of ${test.sure_unjudged.toLocaleString()} that people left without one, which cannot be checked.`),
  ];
}

/** @param {Family} family */
function keptSince({ written, kept, history }) {
  if (!written) return h("p", "muted", "Intake has written none.");
  return [score("People kept what it wrote", kept, written, "kept"), Object.keys(history).length > 0 && h(Bars, { bars: byDays(history, days, 7), kinds })];
}

/** @param {Family} family @param {Answer} answer */
function familyCard(family, answer) {
  const [tone, mode, meaning] = standing(family, answer), { name, people, labels = [] } = family;
  return h("section", { class: "card family", key: name },
    h("h2", "", h("bdi", "", people ? "Assignees" : name), h("span", `badge mode-${tone}`, mode)), h("p", "muted", meaning),
    columns([h("h3", "", "Tested on the history"), tested(family)], [h("h3", "", "Since then"), keptSince(family)]),
    labels.length > 1 && h("details", "", h("summary", "", `${labels.length} ${people ? "people" : "labels"}`),
      h("p", "tags", labels.map((label) => h("span", "tag", label)))));
}

/** @param {import("./api.js").View} view */
export function Worth({ params }) {
  const filter = useFilter("worth", params);
  /** @type {import("./hooks.js").Polled<Answer>} */
  const { value: answer, error } = usePoll(
    (signal) => get("worth", { project: filter.values.project ?? "", since: midnight(days - 1).toISOString() }, signal), [filter.query], 10_000);
  return [
    heading("What the labels are worth", answer?.learned
      ? `Intake learned from ${answer.learned.toLocaleString()} issues of ${answer.project}. It was tested on the newest ${answer.tested.toLocaleString()}, before it saw their labels.`
      : "How well Intake has learned each project's own labels and assignees."),
    answer && answer.projects.length > 1 && h("div", "filters",
      menu({ ...filter, values: { project: filter.values.project || answer.project } }, "project", "Project", answer.projects.map((name) => [name, name]))),
    failure(error, answer),
    answer?.families.map((family) => familyCard(family, answer)),
    answer?.families.length === 0 && empty(answer.project ? `Nothing learned from ${answer.project} yet` : "Nothing learned yet",
      "Intake learns from the issues that your team has labelled and assigned, once it has read enough of them. ",
      h("code", "", "intake model status"), " says how far it is."),
  ];
}
