// A modal box: a sheet from the bottom on a phone. The browser traps and restores the focus.

import { h } from "./dom.js";
import { closeOnBack } from "./history.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

/** `onClose` is told `discarded` only when the cross was pressed. After Back or Escape, keep what was typed. */
export function dialog(heading, content, onClose = () => {}) {
  const box = h("dialog", { "aria-label": heading },
    h("header", {},
      h("h2", { tabindex: -1, autofocus: true }, heading),
      h("button", { type: "button", class: "quiet", "aria-label": t("close"), onclick: () => box.close("discarded") }, icon("close"))),
    content);
  box.addEventListener("close", () => {
    box.remove();
    onClose({ discarded: box.returnValue === "discarded" });
  });
  document.body.append(box);
  box.showModal();
  closeOnBack();
  return box;
}

export function askToConfirm(heading, text, action, onYes) {
  const yes = () => {
    box.close();
    onYes();
  };
  const box = dialog(heading, h("div", { class: "stack" },
    typeof text === "string" ? h("p", {}, text) : text,
    h("button", { class: "primary", onclick: yes }, action)));
}

/** A menu. Each item is {key, label, onPick}. */
export function askToChoose(heading, items) {
  const tile = ({ key, label, onPick }) => h("button", { class: "tile", "data-key": key, onclick() {
    box.close();
    onPick();
  } }, label, icon("next"));
  const box = dialog(heading, h("div", { class: "stack tight" }, items.map(tile)));
}
