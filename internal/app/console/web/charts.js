// @ts-check
// How much arrived, and how often Intake was sure and right about its type.
import { get } from "./api.js";
import { Bars, byDays, byHour, hour, midnight, sum, total } from "./bars.js";
import { card, failure, h, heading, meter, percent } from "./dom.js";
import { menu, projectMenu, queryOf, useFilter, useMenus } from "./filters.js";
import { usePoll } from "./hooks.js";
import { badge, title, types } from "./types.js";

/**
 * @typedef {{volume: import("./bars.js").Slots, answers: number, sure: number, partial: boolean,
 *   choices: Record<string, import("./bars.js").Counts>, together: number, days: number, project: string}} Tally
 */

const spans = [["", "The last 14 days"], ["28", "The last 4 weeks"], ["84", "The last 12 weeks"]];

const kinds = types.map((name) => ({ name, title: title(name), tone: `type-${name}` }));

/** Shows hours while everything is from the last day. @param {Tally} tally */
function volumeCard({ volume, days, project }) {
  const seconds = Object.keys(volume).map(Number);
  if (!seconds.length) return card("Volume by type", h("p", "muted", "No items arrived in this time."));
  const bars = seconds.every((second) => second * 1000 > Date.now() - 23 * hour) ? byHour(volume) : byDays(volume, days, days > 28 ? 7 : 1);
  return card("Volume by type", h(Bars, {
    bars, kinds,
    link: ({ name }, { start, end }) => `#feed?${queryOf({ project, type: name, since: start.toISOString(), until: end?.toISOString() ?? "" })}`,
  }));
}

/** @param {Tally} tally */
function agreementCard({ choices, together }) {
  const chosen = types.filter((type) => choices[type]);
  return card("Agreement with people", h("p", "muted", chosen.length
    ? "How often Intake had guessed the type that a person then chose. People mostly decide the hard cases, so this is not its accuracy."
    : "Nobody chose a type in this time. Decide a few items in the inbox, and this shows how often Intake had guessed the same.",
  together > 0 && ` It leaves out ${together.toLocaleString()} accepted unread.`),
  ...chosen.map((type) => {
    const agreed = choices[type][type] ?? 0;
    return h("div", `share agreement type-${type}`, badge(type), meter(agreed / total(choices[type])), h("span", "", `${agreed} of ${total(choices[type])}`));
  }));
}

/** @param {Tally} tally */
function figures(tally) {
  const items = sum(Object.values(tally.volume).map(total));
  const decided = sum(Object.values(tally.choices).map(total));
  const agreed = sum(Object.entries(tally.choices).map(([type, guesses]) => guesses[type] ?? 0));
  return h("div", "figures", [
    [items.toLocaleString(), tally.partial ? "arrived; retention may have removed more" : "arrived"],
    [tally.answers ? percent(tally.sure / tally.answers) : "–", `sure, of ${tally.answers.toLocaleString()} that Intake typed`],
    [decided ? percent(agreed / decided) : "–", `agreement, over ${decided.toLocaleString()} decided by people`],
  ].map(([figure, label]) => h("p", "card", h("b", "", figure), label)));
}

/** @param {import("./api.js").View} view */
export function Charts({ params }) {
  const filter = useFilter("charts", params), project = filter.values.project ?? "";
  const days = Number(spans.find(([value]) => value === filter.values.days)?.[0] || 14);
  /** @type {import("./hooks.js").Polled<Tally>} */
  const { value: tally, error } = usePoll(
    async (signal) => ({ ...await get("charts", { project, since: midnight(days - 1).toISOString() }, signal), days, project }), [filter.query], 30_000);
  return [
    heading("Charts", "Each item counts on the day that it arrived, in your time zone."),
    h("div", "filters", projectMenu(filter, useMenus(filter)), menu(filter, "days", "Time", spans)),
    failure(error, tally), tally && [figures(tally), volumeCard(tally), agreementCard(tally)],
  ];
}
