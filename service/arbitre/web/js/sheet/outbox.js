// The queue of entries to send to a game. Each is saved before it is sent, and removed when the
// service has accepted it or the scorer has discarded it.
//
// An entry is {key, event, after, dealer, form, sent, stop}:
// - `key` is its Idempotency-Key. Once `sent`, key and body never change, so a retry cannot double it.
// - `after` is the seq that the scorer was looking at. For an entry queued behind another, it is set when that one is removed.
// - `dealer` goes with the game's first result. It is added on sending, when the first result is known.
// - `form` is what was typed, to open again for a correction.
// - `stop` is why the service said no. The queue waits there for the scorer.

import { freshKey, get, post, Refused, Unreachable } from "../api.js";
import { keep, recall } from "../storage.js";
import { dealerUntold, knownGame, rememberState, rememberTyped, rememberWritten } from "./games.js";

const RETRY_MS = 3000;

export const queuedFor = (id) => recall(`outbox.${id}`, []);

export class Outbox {
  #sending = false;
  #timer;
  trouble = null;

  constructor(id, signal, onChange) {
    Object.assign(this, { id, signal, onChange });
    addEventListener("online", () => this.flush(), { signal });
  }

  // Read afresh each time: another tab may share the queue.
  get entries() {
    return queuedFor(this.id);
  }

  get #seq() {
    return knownGame(this.id).state.seq;
  }

  #save(entries) {
    keep(`outbox.${this.id}`, entries.length ? entries : null);
    this.onChange();
  }

  #change(key, facts) {
    this.#save(this.entries.map((entry) => (entry.key === key ? { ...entry, ...facts } : entry)));
  }

  #remove(key, seq) {
    const entries = this.entries.filter((entry) => entry.key !== key);
    if (entries.length) entries[0].after ??= seq;
    this.#save(entries);
  }

  /** The game's seq once everything here has been accepted. */
  get expectedSeq() {
    const { entries } = this;
    return entries.length ? entries[0].after + entries.length : this.#seq;
  }

  /** `seen` is `expectedSeq` as it was when the scorer began this entry. */
  add({ event, form }, seen) {
    const { entries } = this;
    this.#save([...entries, { key: freshKey(), event, form, after: entries.length ? null : seen }]);
    this.flush();
  }

  /** An entry that never left this device is simply dropped. */
  undo(seen) {
    const last = this.entries.at(-1);
    if (last && last.event.type !== "undo" && (!last.sent || last.stop)) this.discard(last.key);
    else this.add({ event: { type: "undo" } }, seen);
  }

  /** Sends a stopped entry as a new one, on top of the sheet as it now stands. */
  resend(key, corrected = {}) {
    this.#change(key, { ...corrected, key: freshKey(), after: this.#seq, sent: false, stop: null });
    this.flush();
  }

  discard(key) {
    const { entries } = this;
    const next = entries[entries.findIndex((entry) => entry.key === key) + 1];
    // Drop an undo queued for this entry too, or it would void another one.
    if (next?.event.type === "undo") this.#remove(next.key, this.#seq);
    this.#remove(key, this.#seq);
    this.flush();
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    try {
      for (let entry; (entry = this.entries[0]) && !entry.stop && !this.signal.aborted;) await this.#send(entry);
      this.trouble = null;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.trouble = error.message;
      this.#timer = setTimeout(() => this.flush(), Math.max(RETRY_MS, error.retryAfterSeconds * 1000));
    } finally {
      this.#sending = false;
      this.onChange();
    }
  }

  async #send({ key, event, after, dealer, form, sent }) {
    const path = `v1/games/${this.id}`;
    const { token, firstDealer, state: known } = knownGame(this.id);
    if (!sent) dealer = event.type === "result" && dealerUntold(known) ? firstDealer : undefined;
    this.#change(key, { sent: true, dealer });
    try {
      const state = await post(`${path}/events`, { json: { after, events: [{ ...event, dealer }] }, token, idempotencyKey: key, background: true });
      rememberState(state);
      rememberWritten(this.id, after + 1, event);
      if (form?.kind === "result") rememberTyped(state, form);
      this.#remove(key, after + 1);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const stale = error.status === 409;
      // The scorer must see what changed, even where a proxy holds the stream back.
      if (stale) await get(path, { token }).then(rememberState, () => {});
      this.#change(key, { stop: { stale, reason: error.message } });
    }
  }
}
