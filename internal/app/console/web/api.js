// @ts-check
// The server's answers, and the ways to ask for them.

/**
 * @typedef {{key: string, source: string, id: string, project: string, headline: string, type: string,
 *   confidence: number, sure: boolean, decided_by: string, skipped: string, state: string, count: number, at: string}} Row
 * @typedef {{rows: Row[], gone: string[], newest: number, older: number}} Page
 * @typedef {{id: string, source?: string, project?: string, score: number, likely?: boolean}} Duplicate
 * @typedef {{body: string, url?: string, author?: string, private: boolean, evidence: string[] | null,
 *   alternatives: {type: string, confidence: number}[] | null, duplicates: Duplicate[] | null,
 *   facets: Record<string, {value: string | null, confidence: number}> | null,
 *   suggested_labels?: {name: string, confidence: number, sure: boolean, evidence?: string[]}[],
 *   suggested_assignees?: {name: string, confidence: number, sure?: boolean, why: string}[],
 *   links?: {repo: string, number: number, url: string}[]}} Intake
 * @typedef {{status: string, summary: string, reason?: string, at: string}} Write
 * @typedef {{row: Row, intake: Intake, block: string, subjects?: string[], writes?: Write[],
 *   fallbacks?: {family: string, taken_off: number, written: number}[]}} Detail
 * @typedef {{root: HTMLElement, params: URLSearchParams, signal: AbortSignal}} View The signal ends when the view is left.
 */

const pollInterval = 1500;

/** @param {string} path @param {RequestInit} init @returns {Promise<any>} */
async function call(path, init) {
  // Resolved without any password in the address, which fetch refuses.
  const response = await fetch(new URL(`console/${path}`, location.origin + location.pathname), init);
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw new Error(answer?.error ?? `Intake answered ${response.status}`);
  return answer;
}

/** @param {string} route @param {Record<string, string>} query @param {AbortSignal} [signal] */
export const get = (route, query, signal) => call(`${route}?${new URLSearchParams(query)}`, { signal });

/** @param {string} route @param {object} body @param {AbortSignal} [signal] */
export const post = (route, body, signal) =>
  call(route, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });

/**
 * Repeats work until the signal ends, resting while the tab is hidden.
 * @param {AbortSignal} signal @param {() => Promise<void>} work @param {(error: Error) => void} failed
 */
export async function poll(signal, work, failed, interval = pollInterval) {
  while (!signal.aborted) {
    await work().catch((error) => signal.aborted || failed(error));
    await new Promise((wake) => setTimeout(wake, interval));
    if (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  }
}
