// @ts-check
// The server's answers, and the ways to ask for them.
import { Shared } from "./shared.js";

/**
 * @typedef {{key: string, source: string, id: string, project: string, headline: string, type: string,
 *   confidence: number, sure: boolean, decided_by: string, skipped: string, state: string, count: number, at: string}} Row
 * @typedef {{id: string, source?: string, title?: string, url?: string, number?: number, state?: string, resolution?: string,
 *   probability?: number, likely?: boolean}} Duplicate
 * @typedef {{observed?: string, expected?: string, steps?: string[], version?: string, request?: string, doubtful?: string[], missing?: string[]}} Report
 * @typedef {{revision: number, title: string, body: string, url?: string, author?: string, private: boolean, updated_at: string,
 *   labels?: string[], severity?: string, evidence: string[] | null, alternatives: {type: string, confidence: number}[] | null,
 *   report?: Report, ready: boolean, approved?: boolean, claimed_by?: string, details: {question?: string}, scope_hints: string[] | null,
 *   locations?: {path: string, line?: number, symbol?: string, symbol_guessed?: boolean, why: string, url?: string}[],
 *   facets: Record<string, {value: string | null, confidence: number}> | null,
 *   suggested_labels?: {name: string, confidence: number, sure: boolean, evidence?: string[]}[],
 *   suggested_assignees?: {name: string, confidence: number, sure?: boolean, why: string}[],
 *   links?: {repo: string, number: number, url: string}[]}} Intake
 * @typedef {{status: string, summary?: string, reason?: string, at?: string}} Write
 * @typedef {{type: string, add_labels?: string[], remove_labels?: string[], assignee?: string, ask?: boolean, parts?: string[],
 *   duplicate_of?: number, approve?: boolean}} Proposal
 * @typedef {{number?: number, needs?: string[], proposal: Proposal, labels?: string[], assignees?: string[], duplicates?: Duplicate[],
 *   guess?: string, put_off_until?: string, awaits_author?: boolean, can_edit: boolean, can_ask: boolean, reviews?: string[]}} Standing
 * @typedef {{row: Row, intake: Intake, block: string, standing?: Standing, subjects?: string[], writes?: Write[],
 *   fallbacks?: {family: string, taken_off: number, written: number}[]}} Detail
 * @typedef {Detail & {standing: Standing}} Stored An item, where a Detail may be a text that is only tried.
 * @typedef {{params: URLSearchParams}} View What the address gives a view.
 */

/** In milliseconds. A POST outlasts the server's own limit, so that the server's answer is the one heard. */
const patience = { slow: 3000, GET: 10_000, POST: 20_000 };

/** An answer that is no success. The status is 0 when none came. */
export class RequestError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** How the latest requests went. @type {Shared<"connecting" | "live" | "slow" | "offline">} */
export const connection = new Shared("connecting");

/** @type {Set<Request>} */
const overdue = new Set();

/** @param {Request} request @param {AbortSignal} timeout */
async function send(request, timeout) {
  let response, text;
  try {
    response = await fetch(request);
    text = await response.text();
  } catch {
    throw new RequestError(timeout.aborted ? "Intake did not answer in time." : "Intake cannot be reached.", 0);
  }
  const answer = response.headers.get("Content-Type")?.startsWith("application/json") ? JSON.parse(text) : null;
  if (!response.ok || !answer) throw new RequestError(answer?.error ?? `Intake answered ${response.status}.`, response.status);
  return answer;
}

/** @param {"GET" | "POST"} method @param {string} path @param {RequestInit} init @returns {Promise<any>} */
async function call(method, path, init) {
  const timeout = AbortSignal.timeout(patience[method]);
  // Resolved without any password in the address, which fetch refuses.
  const request = new Request(new URL(`console/${path}`, location.origin + location.pathname),
    { ...init, method, signal: init.signal ? AbortSignal.any([init.signal, timeout]) : timeout });
  const watch = setTimeout(() => {
    overdue.add(request);
    if (connection.value !== "offline") connection.set("slow");
  }, patience.slow);
  let reached = true;
  try {
    return await send(request, timeout);
  } catch (error) {
    reached = error instanceof RequestError && error.status > 0 && error.status < 500;
    throw error;
  } finally {
    clearTimeout(watch);
    overdue.delete(request);
    if (!init.signal?.aborted) connection.set(!reached ? "offline" : overdue.size ? "slow" : "live");
  }
}

/** @param {string} route @param {Record<string, string>} query @param {AbortSignal} [signal] */
export const get = (route, query, signal) => call("GET", `${route}?${new URLSearchParams(query)}`, { signal });

/** @param {string} route @param {object} body @param {AbortSignal} [signal] */
export const post = (route, body, signal) =>
  call("POST", route, { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });
