// @ts-check
// What views share besides their looks: polling, keys, focus and the tab's title.
import { get } from "./api.js";
import { useLayoutEffect, useRef, useState } from "./vendor/hooks.mjs";

/**
 * The value outlasts a failure and a change of inputs, and the error goes with the next success. Refresh asks again at once.
 * @template T
 * @typedef {{value?: T, error?: Error, refresh: () => void}} Polled
 */

const pollInterval = 1500;

/** Waits, and goes on waiting while the tab is hidden. @param {number} interval @param {AbortSignal} signal */
async function rest(interval, signal) {
  await new Promise((wake) => setTimeout(wake, interval));
  if (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true, signal }));
}

/**
 * Repeats work while the component is shown, and starts over when an input changes.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} work @param {unknown[]} inputs
 * @returns {Polled<T>}
 */
export function usePoll(work, inputs, interval = pollInterval) {
  const [state, setState] = useState(/** @type {{value?: T, error?: Error}} */ ({}));
  const [round, setRound] = useState(0);
  useLayoutEffect(() => {
    const polling = new AbortController();
    const { signal } = polling;
    (async () => {
      while (!signal.aborted) {
        const outcome = await work(signal).then((value) => ({ value, error: undefined }), (/** @type {Error} */ error) => ({ error }));
        if (!signal.aborted) setState((last) => ({ ...last, ...outcome }));
        await rest(outcome.error ? Math.min(interval, pollInterval) : interval, signal);
      }
    })();
    return () => polling.abort();
  }, [...inputs, round]);
  return { ...state, refresh: () => setRound((last) => last + 1) };
}

/** Keeps a route's answer current. @param {string} route @param {Record<string, string>} query @param {number} [interval] @returns {Polled<any>} */
export const useAnswer = (route, query, interval) => usePoll((signal) => get(route, query, signal), [route, JSON.stringify(query)], interval);

/** Runs actions on plain key presses outside form fields. @param {Record<string, (() => void) | undefined>} actions */
export function useKeys(actions) {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const press = (/** @type {KeyboardEvent} */ event) => {
      const action = latest.current[event.key];
      const typing = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea, select");
      if (!action || typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}

/** Gives a ref whose element takes the focus when the component appears. */
export function useFocus() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

/** Names the tab. @param {string | undefined} title */
export const useTitle = (title) => useLayoutEffect(() => {
  if (title) document.title = `${title} · Intake`;
}, [title]);
