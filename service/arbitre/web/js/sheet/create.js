// Starting a game on the service, and taking one away: as a copy, or as a spreadsheet.

import { freshKey, get, post, send, Unreachable } from "../api.js";
import { h } from "../dom.js";
import { go } from "../history.js";
import { forget, keep, recall } from "../storage.js";
import { remember } from "./games.js";

const DOWNLOAD_MS = 60_000;

/** Starts a game and opens it. A repeated request keeps its idempotency key, so a lost answer never makes two. */
export async function createGame(json, facts) {
  const body = JSON.stringify(json);
  if (recall("creating")?.body !== body) keep("creating", { body, key: freshKey() });
  const { token, spectator_token: spectatorToken, ...state } = await post("v1/games", { json, idempotencyKey: recall("creating").key });
  forget("creating");
  remember(state.id, { ...facts, token, spectatorToken, state });
  go(`sheet/${state.id}`);
}

export async function copyGame({ state: { id }, token, options, titles, firstDealer }) {
  const state = await get(`v1/games/${id}`, { token });
  const events = [];
  for (let more = true, page; more; ({ more } = page)) {
    page = await get(`v1/games/${id}/events?after=${events.length}`, { token });
    events.push(...page.events);
  }
  const setup = ["game", "rules", "house_rules", "players", "teams", "first_dealer", "strict"].map((name) => [name, state[name]]);
  await createGame({ ...Object.fromEntries(setup), events }, { options, titles, firstDealer });
}

export async function downloadSpreadsheet({ state, token, since }) {
  const response = await send("GET", `v1/games/${state.id}`, { token, accept: "text/csv" });
  const href = URL.createObjectURL(await response.blob().catch(() => Promise.reject(new Unreachable())));
  h("a", { href, download: `${state.game}-${(state.created_at ?? since).slice(0, 10)}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
