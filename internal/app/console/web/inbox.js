// @ts-check
// The items that need a person, one at a time.
import { post } from "./api.js";
import { noteSkip, randomID } from "./choices.js";
import { itemName } from "./detail.js";
import { Dock } from "./dock.js";
import { empty, failure, h } from "./dom.js";
import { usePoll } from "./hooks.js";
import { useReview } from "./review.js";
import { Shared } from "./shared.js";
import { useLayoutEffect, useMemo } from "./vendor/hooks.mjs";

/**
 * @typedef {{waiting: number, put_off: number, projects: string[] | null}} Counts
 * @typedef {Counts & {skipped: number, item: import("./api.js").Stored | null, shared: boolean}} Offer
 * @typedef {{project: string, skipped: string[], current?: {source: string, id: string, key: string}, resume?: string}} Place
 *   Without a current item, the next is wanted, or the one to resume.
 */

/** The tab's storage is filled only as the page goes, so that a reload inherits it and a copy of the tab does not. */
function inherit() {
  addEventListener("pagehide", () => sessionStorage.setItem("inbox", JSON.stringify({ triager, place: place.value })));
  try {
    const left = sessionStorage.getItem("inbox");
    sessionStorage.removeItem("inbox");
    return JSON.parse(left ?? "{}");
  } catch {
    return {}; // the browser allows no storage
  }
}

/** @type {{triager?: string, place?: Place}} */
const inherited = inherit();

/** Tells this tab from the others, so that they are offered different items. */
export const triager = inherited.triager ?? randomID();

/** Where this triager is. Each move makes a new Place. @type {Shared<Place>} */
const place = new Shared(inherited.place ?? { project: "", skipped: [] });

/** @param {Partial<Place>} to */
const move = (to) => place.set({ ...place.value, current: undefined, resume: undefined, ...to });

/** The line above each of the inbox's views. @param {Counts} counts @param {string} current The address of the view. */
export function inboxBar({ waiting, put_off, projects }, current) {
  const { project } = place.value;
  const names = [...new Set([project, ...(projects ?? [])])].filter(Boolean);
  const link = (/** @type {string} */ href, /** @type {string} */ label) => h("a", { href, "aria-current": href === current ? "page" : null }, label);
  function choose(/** @type {import("./dom.js").FieldEvent} */ { currentTarget }) {
    const [view, query] = current.split("?"), params = new URLSearchParams(query);
    params.set("project", currentTarget.value);
    history.replaceState(null, "", `${view}?${params}`);
    move({ project: currentTarget.value });
    currentTarget.blur();
  }
  return h("div", "inbox-bar",
    h("p", "eyebrow", `${waiting.toLocaleString()} to decide`),
    link("#inbox", "One by one"), link("#together", "Several at once"), put_off > 0 && link("#together?show=put_off", `${put_off.toLocaleString()} put off`),
    (names.length > 1 || project) && h("select", { value: project, "aria-label": "Project", onChange: choose },
      h("option", { value: "" }, "All projects"), names.map((name) => h("option", { value: name }, name))));
}

/** @param {Offer} offer */
function nothingOffered({ waiting, skipped }) {
  if (!waiting) return empty("Nothing left to decide", "An item waits here when Intake is unsure of its type, or leaves a question about it to you.");
  const elsewhere = waiting - skipped;
  return empty(`${waiting.toLocaleString()} still ${waiting === 1 ? "waits" : "wait"}`,
    skipped > 0 && `You skipped ${skipped}. `, elsewhere > 0 && `Other triagers have ${elsewhere} open. `,
    skipped > 0 && h("button", { id: "again", onClick: () => move({ skipped: [] }) }, "Go through the skipped"));
}

/** New arrivals never replace the item that was offered. @param {Place} at @param {AbortSignal} signal */
async function visit(at, signal) {
  /** @type {Offer} */
  const offer = await post("inbox", { ...at, triager }, signal);
  const row = offer.item?.row;
  if (!signal.aborted) at.current = row && { source: row.source, id: row.id, key: row.key };
  return { ...offer, at };
}

/** Follows the Place, starting from the project that the address names, if any. @param {URLSearchParams} params */
export function usePlace(params) {
  const { project, current, resume } = place.value;
  useMemo(() => move({ project: params.get("project") ?? project, resume: current?.key ?? resume }), []);
  return place.use();
}

/** @param {import("./api.js").View} view */
export function Inbox({ params }) {
  const at = usePlace(params);
  const { value: offer, error, refresh } = usePoll((signal) => visit(at, signal), [at]);
  const item = offer?.item, moving = offer?.at !== at;
  const { current, skipped } = at;
  const back = () => move({ current, skipped: place.value.skipped.filter((key) => key !== item?.row.key) });
  const review = useReview(item, offer?.at, { refresh, decided: () => move({}), back });
  useLayoutEffect(() => scrollTo(0, 0), [item?.row.key]);

  function skip() {
    if (!item) return;
    noteSkip(`skipping ${itemName(item)}`, back);
    move({ skipped: [...skipped, item.row.key] });
  }
  const commands = review ? [...review.commands, { key: "s", label: item?.standing.needs ? "Skip" : "Next", off: review.unread, run: skip }] : [];
  return [
    failure(error, offer), offer && inboxBar(offer, "#inbox"),
    offer?.shared && h("p", "notice", "Another triager has this open too."),
    h("div", { "aria-busy": moving }, review ? review.page() : offer && nothingOffered(offer)),
    h(Dock, { commands: commands.map((command) => ({ ...command, off: command.off || moving })), note: !moving && review?.effects }),
  ];
}
