// A tournament as the service has it now, and the organiser's writes to it.

import { freshKey, post, Refused } from "../api.js";
import { h } from "../dom.js";
import { follow } from "../follow.js";
import { t } from "../i18n.js";
import { loading, notice } from "../notices.js";
import { pathOf } from "./known.js";

export class LiveTournament {
  state = null;
  status = "connecting";
  reason = null;
  #onChange;
  #queue = Promise.resolve();
  // The last write, if it got no answer. It is tried again unchanged, so that it cannot count twice.
  #unanswered = null;

  constructor(id, token, signal, onChange) {
    Object.assign(this, { id, token });
    this.#onChange = () => signal.aborted || onChange();
    follow(pathOf(id), token, signal, (news) => this.#hear(news));
  }

  #hear({ status, reason, name, data }) {
    Object.assign(this, { status, reason });
    if (name === "table") {
      const room = this.state.room.map((line) => (line.game === data.game && line.seq <= data.seq ? data : line));
      this.state = { ...this.state, room };
    } else if (data?.state && (name === "reset" || data.state.seq >= this.state.seq)) {
      this.state = data.state;
    }
    this.#onChange();
  }

  /** Writes go one at a time, so the next result can be typed at once. `seen` is the seq that a decision rested on. */
  write(events, seen) {
    const done = this.#queue.then(() => this.#send(events, seen));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #send(events, seen) {
    const name = JSON.stringify([events, seen]);
    if (this.#unanswered?.name !== name) this.#unanswered = { name, json: { after: seen ?? this.state.seq, events }, idempotencyKey: freshKey() };
    const state = await post(`${pathOf(this.id)}/events`, { ...this.#unanswered, token: this.token }).catch((error) => {
      if (error instanceof Refused) this.#unanswered = null;
      throw error;
    });
    this.#unanswered = null;
    if (state.seq > this.state.seq) this.state = state;
    this.#onChange();
    return state;
  }
}

export const connectionNotice = ({ status, state, reason }) => [
  status === "lost" && notice("error", h("p", {}, h("b", {}, t("tournament.lost")), " ", reason)),
  status === "offline" && notice("warning", t(state ? "tournament.offline" : "error.unreachable")),
  status === "connecting" && !state && loading(),
];
