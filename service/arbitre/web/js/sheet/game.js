// One game, for its scorer or for a spectator.

import { get } from "../api.js";
import { SIDES } from "../cards.js";
import { askToConfirm } from "../dialog.js";
import { fill, h, redraw, title } from "../dom.js";
import { language, number, t } from "../i18n.js";
import { icon } from "../icons.js";
import { loading, notice } from "../notices.js";
import { storageFails } from "../storage.js";
import { chart } from "./chart.js";
import { openEntry, reopenEntry } from "./entry.js";
import { follow } from "./follow.js";
import { dealerDue, knownGame, playerName, remember, rememberLive, scoringName, sideName } from "./games.js";
import { lines } from "./lines.js";
import { Outbox } from "./outbox.js";
import { pending } from "./pending.js";
import { share } from "./share.js";
import { askToUndo } from "./undo.js";

const STATUS_TONES = { live: "good", offline: "warning", lost: "bad" };

// At bridge "a game" is 100 points below the line, so each form of scoring has its own words.
const endingWords = (state, key, values) => t(`ending.${state.scoring ?? state.game}.${key}`, values);

function situation(game) {
  const { state } = game;
  const { next_deal: next, rubber, target } = state;
  if (state.finished) return rubber && t("sheet.games", rubber.games);
  const dealer = dealerDue(game);
  return [
    target && t("sheet.target", { target }),
    rubber && t("sheet.games", rubber.games),
    rubber && t("sheet.below", rubber.below),
    next?.board && t("board", { number: next.board }),
    dealer && t(state.current ? "sheet.in_progress" : "sheet.dealer", { name: playerName(state, dealer) }),
    next?.vulnerable && t("vulnerable.line", { who: t(`vulnerable.${next.vulnerable}`) }),
  ].filter(Boolean).join(" · ");
}

function scoreboard(game) {
  const { state } = game;
  const history = state.deals.filter((deal) => deal.counted).map((deal) => deal.totals);
  // A penalty or a closing bonus can come after the last deal.
  if (SIDES.some((side) => state.totals[side] !== (history.at(-1)?.[side] ?? 0))) history.push(state.totals);
  const ending = state.winner ? endingWords(state, "winner", { name: sideName(state, state.winner) }) : endingWords(state, "tie");
  const summary = situation(game);
  return h("section", { class: "panel stack" },
    state.scoring && h("h2", { class: "scoring" }, scoringName(state)),
    state.finished && notice("winner", ending),
    h("div", { class: "pair totals" }, SIDES.map((side) =>
      h("div", { class: side }, h("span", {}, sideName(state, side)), h("b", {}, number(state.totals[side]))))),
    history.length > 0 && chart(history, state.target),
    summary && h("p", { class: "faint small situation" }, summary));
}

function actions({ state, spectatorToken }, outbox) {
  const button = (name, picture, onclick, disabled) =>
    h("button", { "data-key": name, onclick, disabled }, icon(picture), t(`sheet.${name}`));
  const askToEnd = () => {
    const seen = outbox.expectedSeq;
    askToConfirm(t("sheet.end"), endingWords(state, "why"), endingWords(state, "yes"), () => outbox.add({ event: { type: "end" } }, seen));
  };
  const blank = !(state.deals.length || state.faults.length || state.current || state.finished || outbox.entries.length);
  return [
    state.finished
      ? h("a", { class: "button primary", href: "#sheet" }, t("start.title"))
      : h("button", { class: "primary", "data-key": "add", onclick: () => openEntry(outbox, { kind: "result" }) }, icon("add"), t("entry.result")),
    h("div", { class: "actions" },
      state.game === "coinche" && button("fault", "flag", () => openEntry(outbox, { kind: "fault" }), state.finished),
      button("undo", "undo", () => askToUndo(outbox), blank),
      button("share", "share", () => share(state.id, spectatorToken)),
      button("end", "stop", askToEnd, blank || state.finished)),
  ];
}

/** A spectator link is read-only even in the scorer's own browser, which shows what others see. */
export function gameView(root, signal, id, linkToken) {
  const back = () => h("a", { class: "button quiet", href: "#sheet" }, icon("back"), t("sheet.all_games"));
  const { token, spectatorToken } = linkToken ? { spectatorToken: linkToken } : knownGame(id) ?? {};
  if (!token && !spectatorToken) return fill(root, h("div", { class: "stack narrow" }, notice("error", t("sheet.unknown")), back()));

  const outbox = token && new Outbox(id, signal, draw);
  const opened = new Set();
  const [heading, badge, announcer] = [title("h1"), h("span", { role: "status" }), h("p", { class: "unseen", role: "status" })];
  const [alerts, score, tools, queue, sheet] = Array.from({ length: 5 }, () => h("div", { class: "stack tight" }));
  const footnote = h("p", { class: "faint small" });
  const shown = new Map();
  let [status, reason, titleAsked] = ["connecting", null, null];

  // A part is redrawn only when its data changes, so that a button is not replaced during a tap.
  function part(element, facts, content) {
    const signature = JSON.stringify(facts);
    if (shown.get(element) !== signature) redraw(element, content());
    shown.set(element, signature);
  }

  // Fetches the rulebook's title. Its id is shown meanwhile, and stays for a spectator with no API key.
  async function askForTitle(rules) {
    const ruleset = await get(`v1/rulesets/${encodeURIComponent(rules)}`, { optional: true, background: true }).catch(() => null);
    if (!ruleset || signal.aborted) return;
    remember(id, { titles: { ...knownGame(id).titles, [language]: ruleset.title } });
    draw();
  }

  function draw() {
    const game = knownGame(id) ?? {};
    const { state } = game;
    part(badge, status, () => h("span", { class: `tag status ${STATUS_TONES[status] ?? ""}` }, t(`status.${status}`)));
    part(alerts, [status, !state, storageFails()], () => [
      status === "lost" && notice("error", h("p", {}, h("b", {}, t("sheet.lost")), " ", reason)),
      !state && status === "connecting" && loading(),
      !state && status === "offline" && notice("warning", t("error.unreachable")),
      outbox && storageFails() && notice("warning", t("outbox.no_storage")),
    ]);
    heading.textContent = t(state ? `${state.game}.name` : "tab.sheet");
    if (!state) return;
    part(announcer, state.totals, () => SIDES.map((side) => `${sideName(state, side)} ${state.totals[side]}. `));
    part(score, state, () => scoreboard(game));
    titleAsked ??= askForTitle(state.rules);
    const rules = game.titles?.[language] ?? state.rules;
    part(sheet, state, () => lines(state, opened, outbox && ((amended) => openEntry(outbox, { kind: "result", amended }))));
    footnote.textContent = [scoringName(state), rules, !outbox && t("sheet.watching")].filter(Boolean).join(" · ");
    if (!outbox) return;
    part(tools, [state.seq, outbox.entries.length > 0], () => actions(game, outbox));
    part(queue, [outbox.entries, outbox.trouble], () => pending(state, outbox));
  }

  fill(root, h("div", { class: "stack" },
    h("div", { class: "row apart" }, h("div", { class: "row" }, heading, badge), back()),
    alerts,
    h("div", { class: "columns" }, h("div", { class: "stack" }, score, queue, tools), h("div", { class: "stack tight" }, sheet, footnote))), announcer);
  draw();
  addEventListener("storage", draw, { signal });
  follow(id, token ?? spectatorToken, signal, (news) => {
    ({ status, reason } = news);
    if (news.state) rememberLive(news.state, spectatorToken);
    draw();
  });
  if (outbox) {
    outbox.flush();
    reopenEntry(outbox);
  }
}
