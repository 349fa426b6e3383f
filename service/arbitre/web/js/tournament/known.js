// The tournaments that this device runs. It keeps their tokens, and nothing that the service knows better.

import { create, get, send } from "../api.js";
import { fill, h } from "../dom.js";
import { go } from "../history.js";
import { t } from "../i18n.js";
import { failure, loading, notice } from "../notices.js";
import { forgetGame, knownGames } from "../sheet/games.js";
import { keep, recall } from "../storage.js";

export const pathOf = (id) => `v1/tournaments/${encodeURIComponent(id)}`;

export const knownTournaments = () => recall("tournaments", []);

export const knownTournament = (id) => knownTournaments().find((each) => each.id === id);

const others = (id) => knownTournaments().filter((each) => each.id !== id);

export const forgetTournament = (id) => keep("tournaments", others(id));

const remember = ({ id, name, created_at: since }, tokens) => keep("tournaments", [{ id, name, since, ...tokens }, ...others(id)]);

export async function createTournament(json) {
  const created = await create("v1/tournaments", json, "creating-tournament");
  remember(created, { token: created.token, spectatorToken: created.spectator_token });
  return created.id;
}

/** Removes it from the service, with its tables' sheets. One that has already gone is only forgotten. */
export async function deleteTournament({ id, token }) {
  await send("DELETE", pathOf(id), { token }).catch((error) => {
    if (error.code !== "game_not_found") throw error;
  });
  for (const { state } of knownGames()) if (state.tournament?.id === id) forgetGame(state.id);
  forgetTournament(id);
}

export const deadEnd = (content) =>
  h("div", { class: "stack narrow" }, content, h("a", { class: "button", href: "#tournament" }, t("tournament.all")));

/** Keeps the right that a link brings. It is checked first, so that a damaged link never replaces a good one. */
export async function takeOver(root, signal, id, tokens) {
  fill(root, loading());
  try {
    const state = await get(pathOf(id), { token: tokens.token });
    if (!state.room) return fill(root, deadEnd(notice("error", t("error.read_only_token"))));
    remember(state, tokens);
    if (!signal.aborted) go(`tournament/${id}`, { replace: true });
  } catch (error) {
    fill(root, deadEnd(failure(error, () => takeOver(root, signal, id, tokens))));
  }
}
