// Asks before an undo, and names the entry that it will take off.

import { get, Refused, Unreachable } from "../api.js";
import { askToConfirm } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";
import { described } from "./described.js";
import { knownGame } from "./games.js";

const EVENTS_A_REQUEST = 50;

/** The game's events, latest first. The state alone cannot say which one an undo would void. */
async function* latestFirst({ id, entries }) {
  const { token, state, written } = knownGame(id);
  yield* entries.map(({ event }) => event).reverse();
  // Start below the queued entries, which the state may already hold, unless the queue is stopped.
  let seq = entries.length && !entries[0].stop ? entries[0].after : state.seq;
  for (; written?.[seq]; seq--) yield written[seq];
  for (; seq > 0; seq -= EVENTS_A_REQUEST) {
    const after = Math.max(0, seq - EVENTS_A_REQUEST);
    yield* (await get(`v1/games/${id}/events?after=${after}&limit=${seq - after}`, { token })).events.reverse();
  }
}

async function latestInForce(outbox) {
  let undos = 0;
  for await (const event of latestFirst(outbox)) {
    undos += event.type === "undo" ? 1 : -1;
    if (undos < 0) return event;
  }
  return null;
}

export async function askToUndo(outbox) {
  const seen = outbox.expectedSeq;
  // General wording, which stays if the entry came from another device and the log cannot be fetched.
  const text = h("div", { class: "stack tight", "aria-live": "polite" }, h("p", {}, t("sheet.undo_why")));
  askToConfirm(t("sheet.undo"), text, t("sheet.undo_yes"), () => outbox.undo(seen));
  try {
    const event = await latestInForce(outbox);
    if (event) fill(text, h("p", {}, t("sheet.undo_this")), notice("undone", h("b", {}, described(event, knownGame(outbox.id).state))));
  } catch (error) {
    if (!(error instanceof Unreachable || error instanceof Refused)) throw error;
  }
}
