// Asks for the operator's key, once for all the requests that are waiting for it.

import { dialog } from "./dialog.js";
import { h } from "./dom.js";
import { field } from "./fields.js";
import { t } from "./i18n.js";
import { notice } from "./notices.js";
import { keep } from "./storage.js";

let asking = null;
let declined = false;

// Once the user has declined to give a key, ask again only after a tap, not on a background retry.
addEventListener("click", () => { declined = false; }, { capture: true });

/** Resolves to whether a key was given. */
export function askForKey(rejectedKey) {
  if (declined) return Promise.resolve(false);
  asking ??= new Promise((resolve) => {
    const input = field("key", t("key.label"), { type: "password", required: true, pattern: "\\s*[!-~]+\\s*" });
    const form = h("form", { class: "stack" },
      rejectedKey ? notice("error", t("key.rejected")) : h("p", {}, t("key.why")),
      input,
      h("button", { class: "primary" }, t("continue")));
    const box = dialog(t("key.title"), form, () => {
      asking = null;
      declined = box.returnValue !== "given";
      resolve(!declined);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      keep("api-key", form.elements.key.value.trim());
      box.close("given");
    });
    form.elements.key.focus();
  });
  return asking;
}
