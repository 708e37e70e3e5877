// @ts-check
// Shows the view that the address names, and keeps the header current.
import { get, poll } from "./api.js";
import { charts } from "./charts.js";
import { dead } from "./dead.js";
import { fill, find } from "./dom.js";
import { feed } from "./feed.js";
import { item } from "./item.js";
import { queue } from "./queue.js";
import { tryText } from "./try.js";

const views = new Map(Object.entries({ feed, item, queue, charts, dead, try: tryText }));
let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  const [name, query] = (location.hash.slice(1) || "feed").split("?");
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  const root = find("main");
  fill(root);
  fill(find("#toast"));
  root.focus({ preventScroll: true });
  (views.get(name) ?? feed)({ root, params: new URLSearchParams(query), signal: leaving.signal });
}

/** @param {string} state */
function showLink(state) {
  if (find("#link").className !== state) Object.assign(find("#link"), { className: state, textContent: state });
}

/** Only a change is shown, or a screen reader would repeat it at each poll. @param {string} cause */
function showPause(cause) {
  const notice = cause && `New items are waiting: ${cause}.`;
  if (find("#paused").textContent !== notice) fill(find("#paused"), notice);
}

addEventListener("hashchange", route);
route();
poll(new AbortController().signal, async () => {
  const status = await get("status", {});
  fill(find("#dead-count"), status.dead > 0 && String(status.dead));
  showPause(status.paused);
  showLink("live");
}, () => showLink("offline"), 4000);
