// The organiser's screen: the next step, and a tab each for the results, the room, the teams and the ranking.

import { fill, h, part, title } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { failure, notice, statusTag, tag } from "../notices.js";
import { storageFails } from "../storage.js";
import { busy } from "../waiting.js";
import { deadEnd, knownTournament } from "./known.js";
import { share } from "./links.js";
import { connectionNotice, LiveTournament } from "./live.js";
import { rankingTab } from "./ranking.js";
import { resultsTab } from "./results.js";
import { roomTab } from "./room.js";
import { slipsTab } from "./slips.js";
import { askForOneMore, askToEnd, askToRedraw, askToSeat, draw as drawRound, lateSeating, referredTables, waitingTables } from "./steps.js";
import { askToEnter, teamsTab } from "./teams.js";
import { askToUndo } from "./undo.js";
import { nameOf, situation } from "./words.js";

// Each makes an element, whose `update` is called whenever the state may have changed.
const TABS = { results: resultsTab, room: roomTab, teams: teamsTab, ranking: rankingTab, slips: slipsTab };
const TABLES_NAMED = 8;

/** What the evening allows now, by the name of its button. */
function openSteps(state) {
  const present = state.teams.filter(({ withdrawn }) => !withdrawn).length;
  const [round, idle] = [state.rounds.at(-1), waitingTables(state).length === 0];
  return {
    enter: !round && present < 2,
    draw: idle && !state.finished && present >= 2,
    seat: lateSeating(state) !== null,
    end: Boolean(round) && idle && !state.ended,
    add_round: state.rounds_planned !== null && (state.ended || state.rounds.length === state.rounds_planned),
    redraw: Boolean(round) && !state.ended && !round.tables.some(({ totals }) => totals),
  };
}

function waitingText(state) {
  const tables = waitingTables(state).map(({ table }) => table);
  if (tables.length > 0) return t(tables.length > TABLES_NAMED ? "step.waiting_many" : "step.waiting", { count: tables.length, tables: tables.join(", ") });
  if (state.rounds.length === 0) return t("tournament.teams", { count: state.teams.filter(({ withdrawn }) => !withdrawn).length });
  return !state.ended && t("step.all_in");
}

export function organiserView(root, signal, id, asked) {
  const known = knownTournament(id);
  if (!known) return fill(root, deadEnd(notice("error", t("tournament.unknown"))));
  const tabName = Object.hasOwn(TABS, asked) ? asked : "results";
  const live = new LiveTournament(id, known.token, signal, draw);
  const [badge, alerts, steps] = [part("span", { role: "status" }), part("div", { class: "stack" }), part("section", { class: "steps" })];
  const [tabs, trouble] = [part("nav", { class: "subtabs" }), h("div", { class: "stack" })];
  const tab = TABS[tabName](live, signal);

  const button = (name, action, { primary, values } = {}) => h("button", { "data-key": name, class: primary && "primary", onclick() {
    fill(trouble);
    const work = action(live);
    if (work) busy(steps, work).catch((error) => fill(trouble, failure(error)));
  } }, t(`step.${name}`, values));

  function stepBar(state, open) {
    return [
      h("div", {}, h("h2", {}, situation(state)), h("p", { class: "faint" }, waitingText(state))),
      h("div", { class: "row" },
        open.enter && button("enter", askToEnter, { primary: true }),
        open.draw && button("draw", drawRound, { primary: true, values: { round: state.rounds.length + 1 } }),
        open.seat && button("seat", askToSeat, { primary: true }),
        open.end && button("end", askToEnd, { primary: state.finished }),
        open.add_round && button("add_round", askForOneMore),
        open.redraw && button("redraw", askToRedraw),
        state.seq > 0 && button("undo", askToUndo)),
    ];
  }

  const tabLinks = (referred) => Object.keys(TABS).map((name) =>
    h("a", { href: `#tournament/${id}/${name}`, "data-key": name, "aria-current": name === tabName && "page" },
      t(`tournament.tab.${name}`), name === "room" && referred > 0 && tag("bad", referred)));

  function draw() {
    const { state, status } = live;
    badge.draw(status, () => statusTag(status));
    alerts.draw([status, !state], () => [connectionNotice(live), storageFails() && notice("warning", t("tournament.no_storage"))]);
    tab.hidden = !state;
    if (!state) return;
    const [open, referred] = [openSteps(state), referredTables(state).length];
    steps.draw([open, situation(state), waitingText(state), state.seq > 0], () => stepBar(state, open));
    tabs.draw(referred, () => tabLinks(referred));
    tab.update();
  }

  fill(root, h("div", { class: "stack" },
    h("div", { class: "stack screen-only" },
      h("div", { class: "row apart" },
        h("div", { class: "row" }, title("h1", nameOf(known)), badge),
        h("div", { class: "row ways-out" },
          h("button", { class: "quiet", "data-key": "share", onclick: () => share(known) }, icon("share"), t("links.title")),
          h("a", { class: "button quiet", href: "#tournament" }, icon("back"), t("tournament.back")))),
      alerts, steps, trouble, tabs),
    tab));
  draw();
}
