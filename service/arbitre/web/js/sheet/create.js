// Starting a game on the service, and taking one away: as a copy, or as a spreadsheet.

import { create, get, readLog } from "../api.js";
import { downloadCsv } from "../download.js";
import { go, place } from "../history.js";
import { remember } from "./games.js";

/** Starts a game and opens it. */
export async function createGame(json, facts) {
  const { token, spectator_token: spectatorToken, ...state } = await create("v1/games", json, "creating");
  remember(state.id, { ...facts, token, spectatorToken, state });
  // Back skips a form that has done its job.
  go(`sheet/${state.id}`, { replace: place().startsWith("sheet/new") });
}

export async function copyGame({ state: { id }, token, options, titles, firstDealer }) {
  const state = await get(`v1/games/${id}`, { token });
  const events = await readLog(`v1/games/${id}`, token);
  const setup = ["game", "rules", "house_rules", "players", "teams", "first_dealer", "strict"].map((name) => [name, state[name]]);
  await createGame({ ...Object.fromEntries(setup), events }, { options, titles, firstDealer });
}

export const downloadSpreadsheet = ({ state, token, since }) =>
  downloadCsv(`v1/games/${state.id}`, token, `${state.game}-${(state.created_at ?? since).slice(0, 10)}.csv`);
