// Taking the pen: the right to write that a link brings is kept on the device, and leaves the address.

import { post, Refused, Unreachable } from "../api.js";
import { fill, h } from "../dom.js";
import { go } from "../history.js";
import { t } from "../i18n.js";
import { failure, loading } from "../notices.js";
import { knownGame, remember } from "./games.js";

/** Throws unless the token may write. The service checks the token before it refuses an empty write. */
async function checkToken(id, token, options) {
  try {
    await post(`v1/games/${encodeURIComponent(id)}/events`, { json: { events: [] }, token, ...options });
  } catch (error) {
    if (error.code !== "invalid_request") throw error;
  }
}

function keepPen(signal, id, tokens) {
  remember(id, tokens);
  if (!signal.aborted) go(`sheet/${id}`, { replace: true });
}

/** The token is checked first, so that a damaged link never replaces a good one. */
export async function takePen(root, signal, link) {
  const { id, token, spectatorToken } = link;
  fill(root, loading());
  try {
    if (token !== knownGame(id)?.token) await checkToken(id, token);
    keepPen(signal, id, { token, spectatorToken: spectatorToken || knownGame(id)?.spectatorToken });
  } catch (error) {
    if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
    fill(root, h("div", { class: "stack narrow" },
      failure(error, () => takePen(root, signal, link)),
      h("a", { class: "button", href: "#sheet" }, t("sheet.all_games"))));
  }
}

/** An app may put its write token where a spectator's goes. Until that is ruled out, it is never shared as one. */
export async function noticePen(signal, id, token) {
  if (token === knownGame(id)?.spectatorToken) return;
  try {
    await checkToken(id, token, { optional: true, background: true });
    keepPen(signal, id, { token });
  } catch (error) {
    if (error.code === "read_only_token") remember(id, { spectatorToken: token });
  }
}
