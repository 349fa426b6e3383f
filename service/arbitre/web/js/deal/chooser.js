// Where a record comes from: files, pasted text or a sample.

import { send } from "../api.js";
import { complain, withdrawComplaints } from "../complaints.js";
import { h, title } from "../dom.js";
import { keepDraft } from "../drafts.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { pasted } from "./audit.js";

const SAMPLES = { transfer: "two-tricks.pbn", grand: "seven-spades.pbn", club: "club-evening.lin", pairs: "pairs-evening.pbn" };

const sample = (name) => ({ name, arrayBuffer: async () => (await send("GET", `web/samples/${name}`)).arrayBuffer() });

function pasteForm(open) {
  function onsubmit(event) {
    event.preventDefault();
    if (!complain(form)) open([pasted(form.elements.record.value)]);
  }

  const form = h("form", { class: "stack tight", novalidate: true, onsubmit, oninput: () => withdrawComplaints(form) },
    h("label", { class: "field", "data-missing": t("deal.paste_missing") },
      h("span", {}, t("deal.paste")),
      h("textarea", { name: "record", rows: 3, required: true, spellcheck: "false", autocapitalize: "off", autocorrect: "off", onfocus: ({ target }) => target.select() })),
    h("button", {}, t("deal.check")));
  keepDraft(form, "record");
  return form;
}

export const chooser = (open, latest) =>
  h("div", { class: "stack narrow" },
    title("h1", t("tab.deal")),
    h("p", { class: "faint" }, t("deal.intro")),
    latest,
    // No `accept`: phones grey out the kinds of file that they do not know.
    h("label", { class: "drop" },
      icon("file"), h("b", {}, t("deal.choose")), h("span", { class: "faint" }, t("deal.drop")),
      h("input", { type: "file", multiple: true, onchange: ({ target }) => open([...target.files]) })),
    pasteForm(open),
    h("section", { class: "stack tight" },
      h("h3", {}, t("deal.samples")),
      Object.entries(SAMPLES).map(([key, name]) =>
        h("button", { class: "tile", onclick: () => open([sample(name)]) },
          h("span", {}, t(`deal.sample.${key}`), h("small", {}, t(`deal.sample_hint.${key}`))), icon("next")))));
