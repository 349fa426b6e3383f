// "Referee": the service chooses each question and gives the ruling, and the page only shows them.
// #referee settles any table's dispute, and #referee/ID one at the table of that score sheet.

import { fill, focusTitle, h } from "../dom.js";
import { go, onStep, place, pushStep, replaceStep, step } from "../history.js";
import { t } from "../i18n.js";
import { failure, loading } from "../notices.js";
import { busy } from "../waiting.js";
import { assumed } from "./assumptions.js";
import { answered, before, begun, lastField, withHouseRule } from "./dispute.js";
import { heading } from "./heading.js";
import { dated, keepDispute, recallDispute, unexpired } from "./memory.js";
import { questionPanel, trail } from "./questions.js";
import { rulebooksOf, settle, sourcesOf } from "./requests.js";
import { cases, cited, stepsSoFar, verdict } from "./ruling.js";
import { canBeScored, scorePanel } from "./score.js";
import { begunAt, recording } from "./sheet.js";

const GAMES = ["bridge", "coinche", "belote"];

function opening() {
  const kept = { ...recallDispute(), follows: false };
  // The first release's address for this screen, which knew revokes only.
  const revoke = place() === "revoke" && kept.facts.situation !== "revoke";
  return revoke ? answered(begun({ game: "bridge" }), "situation", "revoke") : kept;
}

export default function refereeScreen(root, signal, sheetId) {
  if (sheetId && !begunAt(sheetId)) return go("referee", { replace: true });
  const body = h("div", { class: "stack" }, loading());
  fill(root, h("div", { class: "narrow" }, h("h1", { class: "unseen" }, t("tab.referee")), body));
  let dispute;
  let latest = 0;

  function store(next, write) {
    dispute = dated(next);
    write(dispute);
    keepDispute(dispute);
  }

  // `follows` says that the history's previous entry is the previous question.
  function move(next, { follows = false, write = pushStep } = {}) {
    store({ ...next, follows }, write);
    draw({ moved: true });
  }

  const answer = (field, value) => move(answered(dispute, field, value), { follows: !(field in dispute.facts) });
  const afresh = () => (sheetId && begunAt(sheetId)) || begun(dispute);
  const change = (field) => move(before(dispute, field));
  const back = () => (dispute.follows ? history.back() : move(before(dispute, lastField(dispute)), { write: replaceStep }));
  const restart = () => move(afresh());
  const top = (rulebook) => heading(dispute, rulebook, { back, restart, move });

  function gameView() {
    const answers = GAMES.map((value) => ({ value, label: t(`referee.game.${value}`), message: t(`referee.examples.${value}`) }));
    return questionPanel({ field: "game", text: t("referee.which_game"), answers }, 0, (game) => move(begun({ game })));
  }

  function rulebookView(rulebooks) {
    const answers = rulebooks.map(({ id, title }) => ({ value: id, label: title }));
    return [top(), questionPanel({ field: "rules", text: t("referee.which_rules"), answers }, 0, (rules) => move({ ...dispute, rules }))];
  }

  function questionView({ question, steps, progress }) {
    const panel = questionPanel(question, progress.length, (value) => answer(question.field, value));
    return question.by === "player" ? [stepsSoFar(steps), panel] : [panel, stepsSoFar(steps)];
  }

  function rulingView(reply, sources) {
    const { game, sheet } = dispute;
    const [words, grounds] = [0, 1].map(() => h("div", { class: "stack" }));
    // A sheet's rules are those that it scores by, so they cannot be changed here.
    const options = sheet ? [] : sources.rulebook?.options ?? [];
    const means = { options, onAnswer: answer, onHouseRule: (name, value) => move(withHouseRule(dispute, name, value)) };
    const onReply = (shown) => {
      fill(words, verdict(shown), cases(shown, game, answer));
      // The sheet knows the vulnerability that the ruling has had to assume.
      const assumptions = shown.assumptions.filter(({ code }) => !(sheet && code === "nobody_vulnerable"));
      fill(grounds, sheet && recording(dispute, shown.events), assumed(assumptions, means), cited(shown.clauses, game, sources));
    };
    const onTyped = (board) => store({ ...dispute, board }, replaceStep);
    onReply(reply);
    return [
      words,
      canBeScored(reply) && scorePanel(dispute, reply, { onTyped, onReply }),
      grounds,
      sheet
        ? h("a", { class: "button", href: `#sheet/${sheet.id}` }, t("referee.to_sheet"))
        : h("button", { class: "primary", "data-key": "next", onclick: restart }, t("referee.next")),
    ];
  }

  /** Fetches what the dispute needs, and gives the function that draws it. */
  async function load(wanted) {
    if (!wanted.game) return gameView;
    if (wanted.game !== "bridge" && !wanted.rules) {
      const rulebooks = await rulebooksOf(wanted.game);
      return () => rulebookView(rulebooks);
    }
    const [reply, sources] = await Promise.all([settle(wanted), sourcesOf(wanted)]);
    return () => [
      top(sources.rulebook),
      reply.question ? questionView(reply) : rulingView(reply, sources),
      trail(reply.progress.filter(({ field }) => field in wanted.facts), change),
    ];
  }

  async function draw({ moved = false } = {}) {
    const turn = ++latest;
    const view = await busy(body, load(dispute)).catch((error) => () => [top(), failure(error, () => draw({ moved }))]);
    if (turn !== latest || signal.aborted) return;
    fill(body, view());
    if (!moved) return;
    focusTitle(body);
    scrollTo(0, 0);
  }

  onStep(signal, (reached) => {
    store(reached ?? afresh(), () => {});
    draw({ moved: true });
  });
  store(unexpired(step()) ?? (sheetId ? afresh() : opening()), replaceStep);
  draw();
}
