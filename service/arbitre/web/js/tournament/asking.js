// A dialog that ends in a write. It stays open until the service has taken it, and shows why not.

import { complain, complainAt, withdrawComplaints } from "../complaints.js";
import { dialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { valuesOf } from "../fields.js";
import { failure } from "../notices.js";
import { busy } from "../waiting.js";

/** `write` is given the form's values, and the form. */
export function askToWrite(heading, content, action, write) {
  const trouble = h("div", { class: "stack" });
  const form = h("form", { class: "stack", novalidate: true, onsubmit, oninput: () => withdrawComplaints(form) },
    content, trouble, h("button", { class: "primary" }, action));

  function onsubmit(event) {
    event.preventDefault();
    if (complain(form)) return;
    fill(trouble);
    const written = write(valuesOf(form), form);
    if (written) busy(form, written).then(() => box.close(), (error) => complainAt(form, error.field, error.message) || fill(trouble, failure(error)));
  }

  const box = dialog(heading, form);
  form.querySelector("[tabindex='-1'], textarea, input, button").focus();
}
