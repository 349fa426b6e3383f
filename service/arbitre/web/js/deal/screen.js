// "Check a deal": choose a file, have the service audit it, and go through its boards.

import { post, send } from "../api.js";
import { fill, focusTitle, h, title } from "../dom.js";
import { menu } from "../fields.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { failure, loading, notice } from "../notices.js";
import { boardView, standing } from "./board.js";
import { boardLabels } from "./labels.js";

const SAMPLES = { transfer: "two-tricks.pbn", grand: "seven-spades.pbn", club: "club-evening.lin" };
const PATIENCE_MS = 120_000;

// Kept while the tab is open, so that another screen or language comes back to the same board.
let file = null;

async function fetchSample(name) {
  return (await send("GET", `web/samples/${name}`)).arrayBuffer();
}

function chooser(open) {
  const onchange = ({ target }) => target.files[0] && open(target.files[0]);
  return h("div", { class: "stack narrow" },
    title("h1", t("tab.deal")),
    h("p", { class: "faint" }, t("deal.intro")),
    // No `accept`: phones grey out the kinds of file that they do not know.
    h("label", { class: "drop" },
      icon("file"), h("b", {}, t("deal.choose")), h("span", { class: "faint" }, t("deal.drop")), h("input", { type: "file", onchange })),
    h("section", { class: "stack tight" },
      h("h3", {}, t("deal.samples")),
      Object.entries(SAMPLES).map(([key, name]) =>
        h("button", { class: "tile", onclick: () => open({ name, arrayBuffer: () => fetchSample(name) }) },
          h("span", {}, t(`deal.sample.${key}`), h("small", {}, t(`deal.sample_hint.${key}`))), icon("next")))));
}

function audit({ boards, warnings }, flagged) {
  const view = h("div");
  const options = boardLabels(boards).map((label, at) => [String(at), label]);
  const picker = menu("board", t("deal.pick"), options);

  function showBoard(at) {
    file.board = picker.control.selectedIndex = at;
    fill(view, boardView(boards[at]));
  }

  picker.addEventListener("change", () => showBoard(picker.control.selectedIndex));
  if (boards.length) showBoard(file.board ?? flagged[0] ?? 0);
  const nextFlagged = () => showBoard(flagged.find((at) => at > file.board) ?? flagged[0]);
  return [
    warnings.length > 0 && h("details", { class: "assumptions" },
      h("summary", {}, t("deal.file_warnings", { count: warnings.length })),
      h("ul", {}, warnings.map(({ message }) => h("li", {}, message)))),
    boards.length === 0 && notice("warning", t("deal.no_boards")),
    boards.length > 1 && h("div", { class: "picker" }, picker, flagged.length > 1 && h("button", { onclick: nextFlagged }, t("deal.next_flagged"))),
    view,
  ];
}

export default function dealScreen(root, signal) {
  function frame(summary, content) {
    fill(root, h("div", { class: "stack" },
      h("div", { class: "row apart" },
        h("div", { class: "file-name" }, title("h1", file.name), h("p", { class: "faint small" }, summary)),
        h("button", { onclick: () => open(null) }, t("deal.another"))),
      content));
  }

  async function draw() {
    const mine = file;
    if (!mine) return fill(root, chooser(open));
    frame(null, loading());
    try {
      mine.bytes ??= await mine.read();
      const report = await post("v1/bridge/import", { body: mine.bytes, patienceMs: PATIENCE_MS });
      if (file !== mine) return;
      const flagged = [...report.boards.keys()].filter((at) => standing(report.boards[at]) !== "legal");
      const found = flagged.length ? t("deal.flagged", { count: flagged.length }) : t("deal.all_clear");
      frame(`${t("deal.boards", { count: report.boards.length })} · ${found}`, audit(report, flagged));
    } catch (error) {
      if (file === mine) frame(null, error instanceof DOMException ? notice("error", t("deal.unreadable")) : failure(error, draw));
    }
  }

  async function open(chosen) {
    file = chosen && { name: chosen.name, read: () => chosen.arrayBuffer() };
    await draw();
    focusTitle(root);
  }

  // The whole window accepts a dropped file, or a drop beside the target would leave the page.
  function onDrag(event) {
    event.preventDefault();
    root.classList.toggle("dragging", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files[0]) open(event.dataTransfer.files[0]);
  }

  for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, onDrag, { signal });
  draw();
}
