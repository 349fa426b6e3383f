// "Check a deal": open files, have the service audit them, and go through their boards.
//
// A step of the history is {batch, file, view, at}: the files opened together, one of them, its
// "board" or its "ranking", and which board. With no step the chooser shows.

import { fill, focusTitle, h, title } from "../dom.js";
import { go, onStep, pushStep, step } from "../history.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { failure, hint, loading } from "../notices.js";
import { audited, batches, openBatch, pasted } from "./audit.js";
import { chooser } from "./chooser.js";
import { fileView } from "./file.js";
import { fileName, summary } from "./labels.js";

const heading = (name, line) =>
  h("div", { class: "file-name" },
    title("h1", name),
    hint(line),
    h("button", { class: "quiet", onclick: () => go("deal") }, t("deal.another")));

export default function dealScreen(root, signal) {
  let view = new AbortController();
  signal.addEventListener("abort", () => view.abort());

  /** The files are audited one after the other, and each line is filled in as its answer comes. */
  async function drawBatch(batch, shown) {
    const files = batches.get(batch);
    const lines = files.map(() => h("small", {}, t("loading")));
    fill(root, h("div", { class: "stack narrow" },
      heading(t("deal.files", { count: files.length })),
      h("div", { class: "stack tight files" }, files.map(({ name }, file) =>
        h("button", { class: "tile", onclick: () => advance({ batch, file }) }, h("span", {}, name, lines[file]), icon("next"))))));
    for (const [at, file] of files.entries()) {
      if (shown.aborted) return;
      fill(lines[at], await audited(file).then(summary, (error) => h("b", { class: "to-check" }, error.message)));
    }
  }

  async function drawFile({ batch, file: at }, shown) {
    const files = batches.get(batch);
    const file = files[at];
    const frame = (line, content) => fill(root, h("div", { class: "stack" },
      heading(fileName(file), line),
      files.length > 1 && h("button", { class: "quiet to-files", onclick: () => advance({ batch }) }, icon("back"), t("deal.files", { count: files.length })),
      content));
    frame(null, loading());
    const { audit, error } = await audited(file).then((audit) => ({ audit }), (error) => ({ error }));
    if (shown.aborted) return;
    if (error) frame(null, failure(error, draw));
    else frame(summary(audit), fileView(file, audit, shown));
  }

  function draw() {
    view.abort();
    view = new AbortController();
    // After a reload the files are gone, though the history still has their steps.
    if (!batches.has(step()?.batch)) return fill(root, chooser(open, latest()));
    return step().file === undefined ? drawBatch(step().batch, view.signal) : drawFile(step(), view.signal);
  }

  async function advance(next) {
    pushStep(next);
    scrollTo(0, 0);
    await draw();
    focusTitle(root);
  }

  const enter = (batch) => advance(batches.get(batch).length === 1 ? { batch, file: 0 } : { batch });

  function open(files) {
    if (files.length) enter(openBatch(files));
  }

  /** The way back to what was opened last. */
  function latest() {
    const [batch, files] = [...batches].at(-1) ?? [];
    return batch && h("button", { class: "tile", onclick: () => enter(batch) },
      h("span", {}, h("small", {}, t("deal.still_open")), files.length > 1 ? t("deal.files", { count: files.length }) : fileName(files[0])), icon("next"));
  }

  /** What is dropped or pasted anywhere but in a field: files, a link or a record's text. */
  function receive(event, carried) {
    if (carried.files.length === 0 && event.target.closest?.("input, textarea")) return;
    event.preventDefault();
    const text = carried.getData("text/plain").trim() || carried.getData("text/uri-list");
    if (carried.files.length) open([...carried.files]);
    else if (text) open([pasted(text)]);
  }

  // The whole window accepts a drop, or one beside the target would leave the page.
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, () => root.classList.toggle("dragging", type === "dragover"), { signal });
  }
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  onStep(signal, draw);
  draw();
}
