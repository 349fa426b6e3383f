// Asks before an undo, and names the entry that it will take off.

import { get, Refused, Unreachable } from "../api.js";
import { askToConfirm } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";
import { described } from "./described.js";
import { knownGame } from "./games.js";

const EVENTS_A_REQUEST = 50;

/** The game's events, latest first, each with its seq if it has one. The state alone cannot say which an undo would void. */
async function* latestFirst({ id, entries }) {
  const { token, state, written } = knownGame(id);
  yield* entries.map(({ event }) => ({ event })).reverse();
  // Start below the queued entries, which the state may already hold, unless the queue is stopped.
  let seq = entries.length && !entries[0].stop ? entries[0].after : state.seq;
  for (; written?.[seq]; seq--) yield { event: written[seq], seq };
  for (; seq > 0; seq -= EVENTS_A_REQUEST) {
    const after = Math.max(0, seq - EVENTS_A_REQUEST);
    const { events } = await get(`v1/games/${id}/events?after=${after}&limit=${seq - after}`, { token });
    yield* events.map((event, at) => ({ event, seq: after + at + 1 })).reverse();
  }
}

/** Tells `onFound` the latest event in force, and again with `struck` if it is the removal of a line. */
async function findLatest(outbox, onFound) {
  let [undos, latest] = [0, null];
  for await (const { event, seq } of latestFirst(outbox)) {
    if (latest && seq === latest.seq) return onFound({ ...latest, struck: event });
    undos += event.type === "undo" ? 1 : -1;
    if (latest || undos >= 0) continue;
    latest = event;
    onFound(event);
    if (event.type !== "strike" || !event.seq) return;
  }
}

export async function askToUndo(outbox) {
  const seen = outbox.expectedSeq;
  // General wording, which stays if the entry came from another device and the log cannot be fetched.
  const text = h("div", { class: "stack tight", "aria-live": "polite" }, h("p", {}, t("sheet.undo_why")));
  askToConfirm(t("sheet.undo"), text, t("sheet.undo_yes"), () => outbox.undo(seen));
  try {
    await findLatest(outbox, (event) => fill(text,
      h("p", {}, t(event.type === "strike" ? "sheet.undo_removal" : "sheet.undo_this")),
      notice("undone", h("b", {}, described(event, knownGame(outbox.id).state)))));
  } catch (error) {
    if (!(error instanceof Unreachable || error instanceof Refused)) throw error;
  }
}
