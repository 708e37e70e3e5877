// @ts-check
// What a triager must be told when the item on their screen changes.
import { title } from "./types.js";

/** @typedef {import("./api.js").Stored} Stored */

/** @param {string[] | undefined} names */
const listed = (names) => [...(names ?? [])].sort().join(", ") || "none";

/** @param {Stored} was @param {Stored} now */
function changeOfType({ row: was }, { row: now }) {
  const isChosen = now.decided_by === "person", wasChosen = was.decided_by === "person";
  if (was.type === now.type && isChosen === wasChosen) return "";
  if (isChosen) return `Someone chose ${title(now.type)}.`;
  return `${wasChosen ? "The choice was taken back, and " : ""}Intake now reads it as ${title(now.type)}.`;
}

/** In sentences. It is empty if nothing differs that bears on a decision. @param {Stored} was @param {Stored} now */
export function changesBetween(was, now) {
  if (now.row.state === "deleted") return was.row.state === "deleted" ? [] : ["It was deleted."];
  const labels = listed(now.standing.labels), assignees = listed(now.standing.assignees);
  const revised = was.intake.revision !== now.intake.revision;
  const changes = [
    was.intake.title !== now.intake.title && `Its title was edited, from “${was.intake.title}”.`,
    was.intake.body !== now.intake.body && "Its text was edited.",
    was.row.state !== now.row.state && `It is ${now.row.state} now.`,
    changeOfType(was, now),
    revised && listed(was.standing.labels) !== labels && `Its labels are now ${labels}.`,
    listed(was.standing.assignees) !== assignees && `Its assignees are now ${assignees}.`,
    !was.standing.awaits_author && now.standing.awaits_author && "Its author has been asked for more.",
    !was.standing.put_off_until && now.standing.put_off_until && "Someone put it off.",
    was.intake.approved !== now.intake.approved && `It is ${now.intake.approved ? "now" : "no longer"} approved for agents.`,
  ].flatMap((change) => change || []);
  const proposesOther = revised && JSON.stringify(was.standing.proposal) !== JSON.stringify(now.standing.proposal);
  return !changes.length && proposesOther ? ["Intake now proposes other labels or another assignee."] : changes;
}
