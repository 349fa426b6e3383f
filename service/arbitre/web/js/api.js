// Every call to the service.

import { askForKey } from "./api-key.js";
import { language, t } from "./i18n.js";
import { fieldOf, worded } from "./problems.js";
import { forget, keep, recall } from "./storage.js";
import { announced } from "./waiting.js";

const PATIENCE_MS = 30_000;

/** No final answer came. The request may or may not have been applied: send it again, unchanged. */
export class Unreachable extends Error {
  constructor(message = t("error.unreachable"), retryAfterSeconds = 0) {
    super(message);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** The service refused the request, and changed nothing. The message is in a player's words. */
export class Refused extends Error {
  constructor(problem) {
    super(worded(problem));
    this.status = problem.status;
    this.code = problem.code;
    this.pointer = problem.errors?.[0]?.pointer;
    this.field = fieldOf(problem);
  }
}

function unreachable() {
  throw new Unreachable();
}

function timeout(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/** A successful response, its body unread. An `optional` request never asks for the operator's key. */
export async function send(method, path, options = {}) {
  const { json, body, token, idempotencyKey, accept, signal, optional, patienceMs = PATIENCE_MS } = options;
  const apiKey = recall("api-key");
  const headers = { "Accept-Language": language };
  if (json) headers["Content-Type"] = "application/json";
  if (accept) headers.Accept = accept;
  if (token) headers.Authorization = `Bearer ${token}`;
  if (apiKey) headers["X-API-Key"] = apiKey;
  if (idempotencyKey) headers["Idempotency-Key"] = idempotencyKey;
  const response = await fetch(path, {
    method,
    headers,
    body: json ? JSON.stringify(json) : body,
    cache: "no-store",
    signal: signal ?? timeout(patienceMs),
  }).catch(unreachable);
  if (response.ok) return response;

  // A proxy's error page is no problem document, and says nothing of what the service did.
  const problem = await response.json().catch(() => null);
  if (response.status === 401 && problem?.code === "api_key_required" && !optional) {
    if (recall("api-key") !== apiKey || (await askForKey(apiKey))) return send(method, path, options);
    throw new Unreachable(t("key.needed"));
  }
  if (!problem?.code || [408, 429].includes(response.status) || response.status >= 500) {
    throw new Unreachable(problem?.code && worded(problem), Number(response.headers.get("Retry-After")) || 0);
  }
  throw new Refused(problem);
}

/** The answer's JSON. The page shows that it is waiting, unless the request is a `background` one. */
function answer(method, path, options = {}) {
  const reply = send(method, path, options).then((response) => response.json().catch(unreachable));
  return options.background ? reply : announced(reply);
}

export const get = (path, options) => answer("GET", path, options);

export const post = (path, options) => answer("POST", path, options);

/** A random key. crypto.randomUUID is missing over plain HTTP, which a club's own network may use. */
export const freshKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Makes a game or a tournament. A repeated request keeps its key, stored under `name`, so a lost answer never makes two. */
export async function create(path, json, name) {
  const body = JSON.stringify(json);
  if (recall(name)?.body !== body) keep(name, { body, key: freshKey() });
  const created = await post(path, { json, idempotencyKey: recall(name).key });
  forget(name);
  return created;
}

/** Every event of a game or a tournament. */
export async function readLog(path, token) {
  const events = [];
  for (let more = true, page; more; ({ more } = page)) {
    page = await get(`${path}/events?after=${events.length}`, { token });
    events.push(...page.events);
  }
  return events;
}
