// One game, for its scorer or for a spectator.

import { SIDES } from "../cards.js";
import { fill, h, part, title } from "../dom.js";
import { language, t } from "../i18n.js";
import { loading, notice, statusTag } from "../notices.js";
import { storageFails } from "../storage.js";
import { actions } from "./actions.js";
import { followGame } from "./brief.js";
import { reopenEntry } from "./entry.js";
import { knownGame, rememberLive } from "./games.js";
import { lines } from "./lines.js";
import { scoringName, sideName } from "./names.js";
import { outboxOf } from "./outbox.js";
import { pending } from "./pending.js";
import { learnRules } from "./rules.js";
import { scoreboard } from "./scoreboard.js";
import { backToGames } from "./start.js";
import { tableNotice } from "./tournament.js";

function footnote({ state, titles }, watching) {
  const count = Object.keys(state.house_rules ?? {}).filter((name) => name !== "scoring").length;
  const rules = titles?.[language] ?? state.rules;
  return [scoringName(state), rules, count && t("sheet.house_rules", { count }), watching && t("sheet.watching")].filter(Boolean).join(" · ");
}

/** A spectator link is read-only even in the scorer's own browser, which shows what others see. */
export function gameView(root, signal, id, linkToken) {
  const known = knownGame(id) ?? {};
  const reader = linkToken || known.token || known.spectatorToken || known.watchToken;
  if (!reader) return fill(root, h("div", { class: "stack narrow" }, notice("error", t("sheet.unknown")), backToGames()));

  const outbox = !linkToken && known.token ? outboxOf(id) : null;
  const opened = new Set();
  const [heading, badge, announcer] = [title("h1"), part("span", { role: "status" }), part("p", { class: "unseen", role: "status" })];
  const [alerts, score, tools, queue, sheet] = Array.from({ length: 5 }, () => part("div", { class: "stack tight" }));
  const small = h("p", { class: "faint small" });
  let [status, reason, rulesAsked] = ["connecting", null, false];

  function draw() {
    if (signal.aborted) return;
    const game = knownGame(id) ?? {};
    const { state } = game;
    badge.draw(status, () => statusTag(status));
    alerts.draw([status, !state, storageFails(), state?.tournament, state?.finished], () => [
      state?.tournament && tableNotice(game),
      status === "lost" && notice("error", h("p", {}, h("b", {}, t("sheet.lost")), " ", reason)),
      !state && status === "connecting" && loading(),
      !state && status === "offline" && notice("warning", t("error.unreachable")),
      outbox && storageFails() && notice("warning", t("outbox.no_storage")),
    ]);
    heading.textContent = t(state ? `${state.game}.name` : "tab.sheet");
    if (!state) return;
    const waiting = outbox?.entries.map(({ event }) => event);
    announcer.draw(state.totals, () => SIDES.map((side) => `${sideName(state, side)} ${state.totals[side]}. `));
    score.draw(state, () => scoreboard(game));
    const locked = state.tournament?.locked;
    sheet.draw([state, waiting], () => lines(state, opened, locked ? null : outbox));
    small.textContent = footnote(game, !outbox);
    if (!outbox) return;
    tools.draw([state.seq, waiting.map(({ type }) => type)], () => !locked && actions(game, outbox));
    queue.draw([outbox.entries, outbox.trouble, state.seq], () => pending(state, outbox));
  }

  function onNews({ state, ...news }) {
    ({ status, reason } = news);
    if (state) rememberLive(state, linkToken && { watchToken: linkToken });
    draw();
    if (state && !rulesAsked) askRules(state);
  }

  async function askRules(state) {
    rulesAsked = true;
    // Only the scorer's forms need the rules enough to ask again.
    rulesAsked = (await learnRules(state)) || !outbox;
    draw();
  }

  fill(root, h("div", { class: "stack" },
    h("div", { class: "heading" }, h("div", { class: "row" }, heading, badge), backToGames()),
    alerts,
    h("div", { class: "columns" }, h("div", { class: "stack" }, score, queue, tools), h("div", { class: "stack tight" }, sheet, small))), announcer);
  draw();
  addEventListener("storage", draw, { signal });
  followGame(id, reader, signal, onNews);
  if (outbox && known.state && !known.state.tournament?.locked) reopenEntry(outbox);
  outbox?.addEventListener("change", draw, { signal });
  outbox?.flush();
}
