// The queue of entries to send to a game. Each is saved before it is sent, and removed when the
// service has accepted it or the scorer has discarded it.
//
// An entry is {key, event, after, target, corrects, dealer, sent, stop}:
// - `key` is its Idempotency-Key. Once `sent`, key and body never change, so a retry cannot double it.
// - `after` is the seq that the scorer was looking at. For an entry queued behind another, it is set when that one is removed.
// - `target` is the seq of the deal that it corrects. The deal's number is looked up on sending, since a removal changes it.
// - `corrects` is the key of an entry that it corrects or removes, which was sent but not yet answered.
// - `dealer` goes with the first result of a game whose set-up has none.
// - `stop` is why the service said no. The queue waits there for the scorer.

import { freshKey, get, post, Refused, Unreachable } from "../api.js";
import { language, t } from "../i18n.js";
import { keep, recall } from "../storage.js";
import { joined, onlyAdds } from "./brief.js";
import { correctionsOf, isCorrection } from "./corrections.js";
import { dealerUntold, knownGame, rememberState, rememberWritten } from "./games.js";

const RETRY_MS = 3000;

/** Whether the service certainly does not have this entry, which can therefore be changed. */
export const isUnsent = ({ sent, stop }) => !sent || Boolean(stop);

const renewed = (entry, after) => ({ ...entry, key: freshKey(), after, sent: false, stop: null });

/** Fires "change" when its entries, or the game's state, have changed. */
class Outbox extends EventTarget {
  #sending = false;
  #timer;
  trouble = null;

  constructor(id) {
    super();
    this.id = id;
    addEventListener("online", () => this.flush());
  }

  // Read afresh each time: another tab may share the queue.
  get entries() {
    return recall(`outbox.${this.id}`, []);
  }

  get #seq() {
    return knownGame(this.id).state.seq;
  }

  /** The game's seq once everything here has been accepted. */
  get expectedSeq() {
    const { entries } = this;
    return entries.length ? entries[0].after + entries.length : this.#seq;
  }

  find(key) {
    return this.entries.find((entry) => entry.key === key);
  }

  #save(entries) {
    keep(`outbox.${this.id}`, entries.length ? entries : null);
    this.dispatchEvent(new Event("change"));
  }

  #change(key, changed) {
    this.#save(this.entries.map((entry) => (entry.key === key ? changed(entry) : entry)));
  }

  #remove(key, seq) {
    const entries = this.entries.filter((entry) => entry.key !== key);
    if (entries.length) entries[0].after ??= seq;
    this.#save(entries);
  }

  /** `seen` is `expectedSeq` as it was when the scorer began this entry. */
  add(typed, seen = this.expectedSeq) {
    const entry = { key: freshKey(), ...typed };
    const [first, ...rest] = this.entries;
    if (!first) {
      this.#save([{ ...entry, after: seen }]);
    } else if (first.stop && !first.stop.stale && isCorrection(entry.event)) {
      // The refusal may be due to the very line that is being mended, so this goes first and the rest try again.
      const superseded = (other) => entry.target && other.target === entry.target && other.event.type === entry.event.type;
      this.#save([{ ...entry, after: first.after }, ...[renewed(first, null), ...rest].filter((other) => !superseded(other))]);
    } else {
      this.#save([first, ...rest, { ...entry, after: null }]);
    }
    this.flush();
  }

  /** Changes a waiting entry, or removes it if `event` is null. One that may have arrived is corrected on the sheet. */
  replace({ key, event: before, target, corrects = key }, event) {
    const entry = this.find(key);
    if (entry && isUnsent(entry)) {
      if (!event) return this.discard(key);
      this.#change(key, () => (entry.stop ? renewed({ ...entry, event }, this.#seq) : { ...entry, event }));
      return this.flush();
    }
    for (const each of correctionsOf(before, event)) {
      if (each.type === "strike") this.add({ event: each, corrects: key });
      else this.add(target ? { event: each, target } : { event: each, corrects });
    }
  }

  /** An entry that never left this device is simply dropped. */
  undo(seen) {
    const last = this.entries.at(-1);
    if (last && last.event.type !== "undo" && isUnsent(last)) this.discard(last.key);
    else this.add({ event: { type: "undo" } }, seen);
  }

  /** Sends a stopped entry as a new one, on top of the sheet as it now stands. */
  resend(key) {
    this.#change(key, (entry) => renewed(entry, this.#seq));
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
      for (let entry; (entry = this.entries[0]) && !entry.stop;) await this.#send(entry);
      this.trouble = null;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.trouble = error.message;
      this.#timer = setTimeout(() => this.flush(), Math.max(RETRY_MS, error.retryAfterSeconds * 1000));
    } finally {
      this.#sending = false;
      this.dispatchEvent(new Event("change"));
    }
  }

  /** The entry with what only the sheet as it now stands can tell. Null if the line that it corrects has gone. */
  #completed(entry) {
    const { state, accepted, firstDealer } = knownGame(this.id);
    const { event, corrects } = entry;
    const target = entry.target ?? accepted?.[corrects];
    if (corrects && event.type === "strike") return target && { ...entry, event: { ...event, seq: target } };
    if (["amend", "adjust"].includes(event.type) && (target || corrects)) {
      const deal = state.deals.find(({ seq }) => seq === target);
      return deal && { ...entry, target, event: { ...event, deal: deal.number } };
    }
    return { ...entry, dealer: ["result", "score"].includes(event.type) && dealerUntold(state) ? firstDealer : undefined };
  }

  async #send(waiting) {
    const entry = waiting.sent ? waiting : this.#completed(waiting);
    if (!entry) return this.#stop(waiting.key, { reason: t("outbox.line_gone") });
    const { key, event, after, dealer = event.dealer } = entry;
    const [path, { token }] = [`v1/games/${this.id}`, knownGame(this.id)];
    this.#change(key, () => ({ ...entry, sent: true }));
    try {
      rememberState(await this.#write(event, { json: { after, events: [{ ...event, dealer }] }, token, idempotencyKey: key, background: true }));
      rememberWritten(this.id, key, after + 1, event);
      this.#remove(key, after + 1);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const stale = error.code === "stale_seq";
      // The scorer must see what changed, even where a proxy holds the stream back.
      if (stale) await get(path, { token, background: true }).then(rememberState, () => {});
      this.#stop(key, { stale, reason: error.message });
    }
  }

  /** The whole state after the event. If a brief answer is not enough, the same key asks again, and adds nothing. */
  async #write(event, request) {
    const [path, known] = [`v1/games/${this.id}/events`, knownGame(this.id)];
    const mayJoin = known.language === language && onlyAdds(known.state, event);
    return (mayJoin && joined(known.state, event, await post(`${path}?view=brief`, request))) || post(path, request);
  }

  /** The entry never reached the sheet, so what was queued to correct it there is done to it here. */
  #stop(key, stop) {
    this.#change(key, (entry) => ({ ...entry, stop }));
    const corrections = this.entries.filter(({ corrects }) => corrects === key);
    if (corrections.length === 0) return;
    const [refused, { event: latest }] = [this.find(key), corrections.at(-1)];
    for (const each of corrections) this.#remove(each.key, refused.after);
    if (latest.type === "strike") return this.discard(key);
    const event = latest.type === "amend" ? { ...latest, type: latest.score ? "score" : "result" } : latest;
    this.#change(key, (entry) => (stop.stale ? { ...entry, event } : renewed({ ...entry, event }, entry.after)));
  }
}

const outboxes = new Map();

export function outboxOf(id) {
  if (!outboxes.has(id)) outboxes.set(id, new Outbox(id));
  return outboxes.get(id);
}
