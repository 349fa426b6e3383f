// A form's validation messages, shown beside each field. The browser's own bubble fades, speaks the
// browser's language, and on some phones never shows.

import { h } from "./dom.js";
import { t } from "./i18n.js";

const wrongIn = (element) => element.querySelector("input:invalid");

function wanted(field) {
  const { type, min, max, step } = wrongIn(field);
  if (type === "radio") return field.dataset.missing ?? t("missing.choice");
  return t(step ? "missing.multiple" : "missing.number", { min, max, step });
}

/** Marks the fields that are missing or wrong, and goes to the first. False if there is none. */
export function complain(form) {
  for (const earlier of form.querySelectorAll(".complaint")) earlier.remove();
  const fields = [...form.querySelectorAll(".choice, .field")].filter(wrongIn);
  if (fields.length === 0) return false;
  for (const field of fields) field.append(h("p", { class: "complaint", role: "alert" }, wanted(field)));
  wrongIn(fields[0]).focus({ preventScroll: true });
  fields[0].scrollIntoView({ block: "nearest" });
  return true;
}

export function withdrawComplaints(form) {
  for (const complaint of form.querySelectorAll(".complaint")) if (!wrongIn(complaint.parentElement)) complaint.remove();
}
