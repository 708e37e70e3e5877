// @ts-check
// Counts over time, in the reader's own hours, days or weeks.
import { h } from "./dom.js";
import { useState } from "./vendor/hooks.mjs";

/**
 * @typedef {Record<string, number>} Counts
 * @typedef {Record<string, Counts>} Slots By the Unix second at which a quarter of an hour starts.
 * @typedef {{label: string, start: Date, end?: Date, counts: Counts}} Period The last has no end.
 * @typedef {{name: string, title: string, tone: string}} Kind The tone is a class.
 */

export const hour = 3600_000;

/** @param {number[]} values */
export const sum = (values) => values.reduce((a, b) => a + b, 0);

/** @param {Counts} counts */
export const total = (counts) => sum(Object.values(counts));

/** The calendar counts back, since a day may have 23 or 25 hours. @param {number} daysAgo */
export function midnight(daysAgo) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
}

/** @param {Counts[]} all */
function merge(all) {
  /** @type {Counts} */
  const merged = {};
  for (const [name, count] of all.flatMap(Object.entries)) merged[name] = (merged[name] ?? 0) + count;
  return merged;
}

/** @param {Slots} slots @param {Date[]} starts @param {(start: Date) => string} label @returns {Period[]} */
function periods(slots, starts, label) {
  const timed = Object.entries(slots).map(([second, counts]) => ({ at: Number(second) * 1000, counts }));
  return starts.map((start, index) => {
    const end = starts.at(index + 1), inside = timed.filter(({ at }) => at >= +start && (!end || at < +end));
    return { label: label(start), start, end, counts: merge(inside.map(({ counts }) => counts)) };
  });
}

/** The last 24. @param {Slots} slots */
export function byHour(slots) {
  const now = new Date(), current = +now - (now.getMinutes() * 60 + now.getSeconds()) * 1000 - now.getMilliseconds();
  const starts = Array.from({ length: 24 }, (_, index) => new Date(current - (23 - index) * hour));
  return periods(slots, starts, (start) => start.toLocaleString([], { hour: "numeric" }));
}

/** The days up to today, so many to a period. @param {Slots} slots @param {number} days @param {number} each */
export function byDays(slots, days, each) {
  const format = new Intl.DateTimeFormat([], { month: "short", day: "numeric" });
  const starts = Array.from({ length: days / each }, (_, index) => midnight(days - 1 - index * each));
  return periods(slots, starts, (start) => format.formatRange(start, new Date(start.getFullYear(), start.getMonth(), start.getDate() + each - 1)));
}

/**
 * A bar that is pressed has its breakdown below, where otherwise that of all the bars stands.
 * @param {{bars: Period[], kinds: Kind[], link?: (kind: Kind, period: Period) => string}} props
 */
export function Bars({ bars, kinds, link }) {
  const [pressed, press] = useState(0);
  const totals = bars.map(({ counts }) => total(counts)), peak = Math.max(...totals);
  const chosen = bars.find(({ start }) => +start === pressed), marked = chosen ?? bars[totals.indexOf(peak)];
  const told = chosen ?? { label: "In all", start: bars[0].start, counts: merge(bars.map(({ counts }) => counts)) };
  const present = (/** @type {Period} */ { counts }) => kinds.filter(({ name }) => counts[name]);

  function stack(/** @type {Period} */ bar) {
    const all = total(bar.counts).toLocaleString([], { notation: "compact" });
    const description = `${bar.label}, ${all} in all: ${present(bar).map((kind) => `${bar.counts[kind.name]} ${kind.title}`).join(", ") || "none"}`;
    return h("button", {
      title: description, "aria-label": description, "aria-pressed": bar === chosen, class: bar === marked ? "marked" : null,
      onClick: () => press(bar === chosen ? 0 : +bar.start),
    },
    present(bar).map(({ name, tone }) => h("i", { class: tone, style: { height: `calc((100% - 1.3rem) * ${bar.counts[name] / peak})` } })),
    total(bar.counts) > 0 && h("small", "", all));
  }
  function part(/** @type {Kind} */ kind) {
    const words = [h("span", `badge ${kind.tone}`, kind.title), ` ${told.counts[kind.name].toLocaleString()}`];
    return link ? h("a", { href: link(kind, told) }, words) : h("span", "", words);
  }
  return h("div", "bars",
    h("div", bars.length > 24 ? "stacks many" : "stacks", bars.map(stack)),
    h("div", "axis", [0, bars.length - 1].map((index) => h("span", "", bars[index].label))),
    h("p", "meta breakdown", h("b", "", told.label), present(told).length ? present(told).map(part) : "none"));
}
