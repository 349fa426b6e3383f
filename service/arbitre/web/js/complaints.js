// A form's validation messages, shown beside each field. The browser's own bubble fades, speaks the
// browser's language, and on some phones never shows.

import { h } from "./dom.js";
import { t } from "./i18n.js";

const wrongIn = (element) => element.querySelector(":is(input, textarea):invalid");

function wanted(field) {
  const { type, min, max, step } = wrongIn(field);
  if (type === "radio") return field.dataset.missing ?? t("missing.choice");
  if (type !== "number") return field.dataset.missing ?? t("missing.text");
  return t(step ? "missing.multiple" : "missing.number", { min, max, step });
}

function mark(field, message) {
  field.append(h("p", { class: "complaint", role: "alert" }, message));
  for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function goTo(field, control) {
  control.focus({ preventScroll: true });
  field.scrollIntoView({ block: "nearest" });
}

function clear(form) {
  for (const earlier of form.querySelectorAll(".complaint")) earlier.remove();
}

/** Marks the fields that are missing or wrong, and goes to the first. False if there is none. */
export function complain(form) {
  clear(form);
  const fields = [...form.querySelectorAll(".choice, .field")].filter(wrongIn);
  if (fields.length === 0) return false;
  for (const field of fields) mark(field, wanted(field));
  goTo(fields[0], wrongIn(fields[0]));
  return true;
}

/** Shows a message, such as the service's refusal, at the field of that name. False if the form has none. */
export function complainAt(form, name, message) {
  const control = [...form.elements].find((each) => each.name === name);
  const field = control?.closest(".choice, .field");
  if (!field) return false;
  clear(form);
  mark(field, message);
  goTo(field, control);
  return true;
}

export function withdrawComplaints(form) {
  for (const complaint of form.querySelectorAll(".complaint")) if (!wrongIn(complaint.parentElement)) complaint.remove();
}
