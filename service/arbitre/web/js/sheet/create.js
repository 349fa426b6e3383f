// Starting a game on the service, and taking one away: as a copy, or as a spreadsheet.

import { freshKey, get, post } from "../api.js";
import { downloadCsv } from "../download.js";
import { go } from "../history.js";
import { forget, keep, recall } from "../storage.js";
import { remember } from "./games.js";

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

export const downloadSpreadsheet = ({ state, token, since }) =>
  downloadCsv(`v1/games/${state.id}`, token, `${state.game}-${(state.created_at ?? since).slice(0, 10)}.csv`);
