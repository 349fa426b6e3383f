// A new game, and the games that this browser already knows.

import { get } from "../api.js";
import { SIDES } from "../cards.js";
import { askToConfirm } from "../dialog.js";
import { fill, h, part, title } from "../dom.js";
import { language, number, t } from "../i18n.js";
import { icon } from "../icons.js";
import { load } from "../notices.js";
import { forgetGame, knownGame, knownGames } from "./games.js";
import { scoringName, sideName } from "./names.js";
import { newGameForm, rematchValues } from "./new-game.js";
import { outboxOf } from "./outbox.js";

export const backToGames = () => h("a", { class: "button quiet", href: "#sheet" }, icon("back"), t("sheet.all_games"));

function knownLine({ state, since }, onChange) {
  const date = new Intl.DateTimeFormat(language, { dateStyle: "medium" }).format(new Date(state.created_at ?? since));
  const { entries } = outboxOf(state.id);
  const remove = () => askToConfirm(t("forget"), t("start.forget_why"), t("forget"), () => {
    forgetGame(state.id);
    onChange();
  });
  return h("div", { class: "known" },
    h("a", { class: "button tile", href: `#sheet/${state.id}` },
      h("span", {},
        SIDES.map((side) => `${sideName(state, side)} ${number(state.totals[side])}`).join(" – "),
        h("small", {}, `${scoringName(state) ?? t(`${state.game}.name`)} · ${date}`, state.finished && ` · ${t("sheet.finished")}`),
        entries.length > 0 && h("small", {}, h("b", {}, t("outbox.waiting", { count: entries.length }))))),
    h("button", { class: "quiet", "aria-label": t("forget"), onclick: remove }, icon("close")));
}

function knownList(signal) {
  const list = part("section", { class: "stack tight" });

  function draw() {
    const games = knownGames();
    const facts = games.map(({ state }) => [state.id, state.seq, outboxOf(state.id).entries.length]);
    list.draw(facts, () => [games.length > 0 && h("h3", {}, t("start.known")), games.map((game) => knownLine(game, draw))]);
  }

  for (const { state } of knownGames()) outboxOf(state.id).addEventListener("change", draw, { signal });
  draw();
  return list;
}

function formBox(initial) {
  const box = h("div");
  load(box, async () => newGameForm((await get("v1/rulesets?view=brief")).rulesets, initial));
  return box;
}

export const startView = (root, signal) => fill(root, h("div", { class: "stack narrow" },
  title("h1", t("tab.sheet")),
  knownList(signal),
  h("section", { class: "panel stack" }, h("h2", {}, t("start.title")), formBox())));

/** With the id of a known game, the form is filled for a rematch. */
export function newGameView(root, id) {
  const state = id && knownGame(id)?.state;
  fill(root, h("div", { class: "stack narrow" },
    h("div", { class: "heading" }, title("h1", t(state ? "more.rematch" : "start.title")), backToGames()),
    h("section", { class: "panel" }, formBox(state ? rematchValues(state) : undefined))));
}
