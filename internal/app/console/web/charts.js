// @ts-check
import { card, failure, h, heading, meter, percent } from "./dom.js";
import { useAnswer } from "./hooks.js";
import { badge, title, types } from "./types.js";

/**
 * @typedef {Record<string, number>} Counts
 * @typedef {{volume: Record<string, Counts>, answers: number, sure: number, partial: boolean, choices: Record<string, Counts>}} Tally
 */

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b, 0);
/** @param {Counts} counts */
const total = (counts) => sum(Object.values(counts));

/** Groups by hour while everything is from the last day, and by day after that. @param {Tally["volume"]} volume */
function periods(volume) {
  const slots = Object.entries(volume).map(([second, counts]) => ({ at: Number(second) * 1000, counts }));
  const hourly = slots.every(({ at }) => at > Date.now() - 23 * 3600_000);
  const length = hourly ? 24 : 15;
  const now = new Date();
  const start = (/** @type {number} */ back) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - (hourly ? 0 : back), hourly ? now.getHours() - back : 0);
  return Array.from({ length }, (_, index) => {
    const back = length - 1 - index;
    const inside = slots.filter(({ at }) => at >= +start(back) && (back === 0 || at < +start(back - 1)));
    return {
      label: start(back).toLocaleString([], hourly ? { hour: "numeric" } : { month: "short", day: "numeric" }),
      counts: Object.fromEntries(types.map((type) => [type, sum(inside.map(({ counts }) => counts[type] ?? 0))])),
    };
  });
}

/** @param {Tally} tally */
function volumeCard({ volume }) {
  const bars = periods(volume);
  const peak = Math.max(...bars.map(({ counts }) => total(counts)));
  if (!peak) return card("Volume by type", h("p", "muted", "No items in the last 14 days."));
  const stacks = bars.map(({ label, counts }) => {
    const present = types.filter((type) => counts[type]);
    const description = `${label}: ${present.map((type) => `${counts[type]} ${title(type)}`).join(", ") || "none"}`;
    return h("div", { title: description, role: "img", "aria-label": description },
      present.map((type) => h("i", { class: `type-${type}`, style: { height: `${(90 * counts[type]) / peak}%` } })),
      present.length > 0 && h("small", "", total(counts).toLocaleString([], { notation: "compact" })));
  });
  return card("Volume by type", h("div", "stacks", ...stacks),
    h("div", "axis", ...[0, bars.length >> 1, bars.length - 1].map((index) => h("span", "", bars[index].label))),
    h("p", "meta", ...types.map((type) => {
      const count = sum(bars.map(({ counts }) => counts[type]));
      return count > 0 && h("a", { href: `#feed?type=${type}` }, badge(type), ` ${count.toLocaleString()}`);
    })));
}

/** @param {Tally} tally */
function agreementCard({ choices }) {
  const chosen = types.filter((type) => choices[type]);
  return card("Agreement with people", h("p", "muted", chosen.length
    ? "How often Intake had guessed the type that a person then chose. People mostly decide the hard cases, so this is not its accuracy."
    : "Nobody has chosen a type yet. Decide a few unsure items, and this shows how often Intake had guessed the same."),
  ...chosen.map((type) => {
    const agreed = choices[type][type] ?? 0;
    return h("div", `share type-${type}`, badge(type), meter(agreed / total(choices[type])), h("span", "", `${agreed} of ${total(choices[type])}`));
  }));
}

/** @param {Tally} tally */
function figures(tally) {
  const items = sum(Object.values(tally.volume).map(total));
  const decided = sum(Object.values(tally.choices).map(total));
  const agreed = sum(Object.entries(tally.choices).map(([type, guesses]) => guesses[type] ?? 0));
  return h("div", "figures", [
    [items.toLocaleString(), tally.partial ? "latest items; older ones are left out" : "items"],
    [tally.answers ? percent(tally.sure / tally.answers) : "–", "sure, of those that no person decided"],
    [decided ? percent(agreed / decided) : "–", `agreement, over ${decided} decided by people`],
  ].map(([figure, label]) => h("p", "card", h("b", "", figure), label)));
}

export function Charts() {
  /** @type {import("./hooks.js").Polled<Tally>} */
  const { value: tally, error } = useAnswer("charts", {}, 30_000);
  return [
    heading("Charts", "The last 14 days, each item at its latest revision."), failure(error, tally),
    tally && [figures(tally), volumeCard(tally), agreementCard(tally)],
  ];
}
