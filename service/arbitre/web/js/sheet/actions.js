// What the scorer can do to the whole game.

import { askToConfirm, dialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { go } from "../history.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { failure } from "../notices.js";
import { busy } from "../waiting.js";
import { copyGame, downloadSpreadsheet } from "./create.js";
import { openEntry } from "./entry.js";
import { knownGame } from "./games.js";
import { showRules } from "./rules.js";
import { endingWords } from "./scoreboard.js";
import { passPen, share } from "./share.js";
import { isDecision, mayDecide } from "./tournament.js";
import { askToUndo } from "./undo.js";

function more(outbox) {
  const game = knownGame(outbox.id);
  const [waiting, trouble] = [outbox.entries.length, h("div", { class: "stack" })];
  const leaving = (next) => () => {
    box.close();
    next();
  };
  // The service's copy of the game lacks what is still waiting.
  const fetching = (work) => (waiting ? null : () => busy(list, work(game)).then(() => box.close(), (error) => fill(trouble, failure(error))));
  const entry = (kind) => leaving(() => openEntry(outbox, { kind }));
  const items = {
    award: entry("award"),
    forfeit: game.state.forfeit ? null : entry("forfeit"),
    rename: entry("rename"),
    rules: leaving(() => showRules(game)),
    pen: leaving(() => passPen(game, waiting)),
    rematch: () => go(`sheet/new/${outbox.id}`),
    copy: fetching(copyGame),
    export: fetching(downloadSpreadsheet),
  };
  const offered = Object.entries(items).filter(([name]) => mayDecide(game) || !isDecision(name));
  const list = h("div", { class: "stack tight menu" }, offered.map(([name, onclick]) =>
    h("button", { class: "tile", "data-key": name, onclick, disabled: !onclick },
      h("span", {}, t(`more.${name}`), h("small", {}, t(`more_hint.${name}`))))));
  const box = dialog(t("sheet.more"), h("div", { class: "stack" }, list, trouble));
}

export function actions(game, outbox) {
  const { state } = game;
  const button = (name, picture, onclick, disabled) =>
    h("button", { "data-key": name, onclick, disabled }, icon(picture), t(`sheet.${name}`));
  const askToEnd = () => {
    const seen = outbox.expectedSeq;
    askToConfirm(t("sheet.end"), endingWords(state, "why"), endingWords(state, "yes"), () => outbox.add({ event: { type: "end" } }, seen));
  };
  const waiting = outbox.entries.map(({ event }) => event.type);
  const blank = !(state.deals.length || state.faults.length || state.awards?.length || state.current || waiting.length);
  // A waiting correction may reopen a finished game.
  const over = ["end", "forfeit"].includes(waiting.at(-1)) || (state.finished && waiting.length === 0);
  return [
    over
      ? !state.tournament && h("div", { class: "pair again" },
        h("a", { class: "button primary", href: `#sheet/new/${state.id}` }, t("more.rematch")),
        h("a", { class: "button", href: "#sheet/new" }, t("start.title")))
      : h("button", { class: "primary", "data-key": "add", onclick: () => openEntry(outbox, { kind: "result" }) }, icon("add"), t("entry.result")),
    h("div", { class: "actions" },
      state.game === "bridge"
        ? button("penalty", "flag", () => openEntry(outbox, { kind: "award" }))
        : button("fault", "flag", () => openEntry(outbox, { kind: "fault" }), over),
      button("referee", "referee", () => go(`referee/${state.id}`)),
      button("undo", "undo", () => askToUndo(outbox), state.seq === 0 && blank),
      button("share", "share", () => share(game), !game.spectatorToken),
      button("end", "stop", askToEnd, blank || over),
      button("more", "more", () => more(outbox))),
  ];
}
