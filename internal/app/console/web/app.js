// @ts-check
// Shows the view that the address names, under the header.
import { connection } from "./api.js";
import { Charts } from "./charts.js";
import { DeadLetters } from "./dead.js";
import { h } from "./dom.js";
import { Feed } from "./feed.js";
import { useAnswer, useTitle } from "./hooks.js";
import { Inbox } from "./inbox.js";
import { Item } from "./item.js";
import { Toast, toast } from "./toast.js";
import { Together } from "./together.js";
import { Try } from "./try.js";
import { useLayoutEffect, useRef } from "./vendor/hooks.mjs";
import { render } from "./vendor/preact.mjs";
import { Worth } from "./worth.js";

/**
 * @typedef {{dead: number, paused: string, indexing?: boolean}} Status
 * @typedef {{name: string, title: string, show: (view: import("./api.js").View) => import("./dom.js").Child,
 *   unlisted?: boolean, under?: string, count?: (status: Status) => number}} Route
 *   The count stands beside the title in the header. An unlisted route may mark the one that it is under.
 */

/** In the header's order. The first is shown when the address names none. @type {Route[]} */
const routes = [
  { name: "inbox", title: "Inbox", show: Inbox },
  { name: "feed", title: "Feed", show: Feed },
  { name: "charts", title: "Charts", show: Charts },
  { name: "worth", title: "Worth", show: Worth },
  { name: "try", title: "Try", show: Try },
  { name: "dead", title: "Dead letters", show: DeadLetters, count: (status) => status.dead },
  { name: "item", title: "Item", show: Item, unlisted: true },
  { name: "together", title: "Several at once", show: Together, unlisted: true, under: "inbox" },
];

/** @param {{current: Route}} props */
function Header({ current }) {
  /** @type {Status | undefined} */
  const status = useAnswer("status", {}, 3000).value;
  const state = connection.use();
  const link = (/** @type {Route} */ route) => {
    const count = status && route.count?.(status);
    return h("a", { href: `#${route.name}`, "aria-current": route.name === (current.under ?? current.name) ? "page" : null },
      route.title, Boolean(count) && [" ", h("b", `count-${route.name}`, count)]);
  };
  return [
    h("header", "",
      h("a", { class: "brand", href: "#" }, h("img", { src: "console/web/icon.svg", alt: "", width: 26, height: 26 }), "Intake"),
      h("nav", { "aria-label": "Views" }, routes.filter((route) => !route.unlisted).map(link)),
      h("span", { id: "link", role: "status", class: state }, state)),
    h("p", { id: "paused", role: "alert" }, status?.paused ? `New items are waiting: ${status.paused}.`
      : status?.indexing && state !== "live" ? "Intake is reading its items, as it does once after a start. The view follows by itself." : null),
  ];
}

/** @param {{route: Route, params: URLSearchParams}} props */
function Main({ route, params }) {
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useTitle(route.title);
  useLayoutEffect(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, []);
  return h("main", { ref: main, tabindex: -1 }, h(route.show, { params }));
}

let visits = 0;

/** A view starts afresh at each change of address. One that only rewrites its own uses history.replaceState. */
function show() {
  const [name, query] = location.hash.slice(1).split("?");
  const route = routes.find((one) => one.name === name) ?? routes[0];
  toast();
  render([h(Header, { current: route }), h(Main, { key: ++visits, route, params: new URLSearchParams(query) }), h(Toast, {})], document.body);
}

addEventListener("hashchange", show);
show();
