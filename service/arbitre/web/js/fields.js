// Form controls. They are native inputs underneath, so the keyboard works as it does anywhere.

import { h } from "./dom.js";

// The service's limits, on a sheet and in a tournament alike.
export const MOST_POINTS = 100_000;
export const LONGEST_NOTE = 500;

/** A row of large radio buttons. `options` pairs each value with its label. `missing` asks for one. */
export function choice(name, legend, options, { value, layout = "", missing } = {}) {
  return h("fieldset", { class: `choice ${layout}`, "data-field": name, "data-missing": missing },
    h("legend", {}, legend),
    h("div", {}, options.map(([each, label]) =>
      h("label", {},
        h("input", { type: "radio", name, value: each, required: true, checked: each === value }),
        h("span", {}, label)))));
}

export const field = (name, label, attributes = {}) =>
  h("label", { class: "field" }, h("span", {}, label), h("input", { name, autocomplete: "off", ...attributes }));

export const numberField = (name, label, attributes) =>
  field(name, label, { type: "number", inputmode: "numeric", min: 0, ...attributes });

export const menu = (name, label, options) =>
  h("label", { class: "field" }, h("span", {}, label),
    h("select", { name }, options.map(([each, text]) => h("option", { value: each }, text))));

/** Fields that can be put away together. Hidden ones are neither checked nor read. */
export const group = (...fields) => h("fieldset", { class: "stack" }, fields);

export function show(fieldset, shown) {
  fieldset.hidden = fieldset.disabled = !shown;
}

export const valuesOf = (form) => Object.fromEntries(new FormData(form));

export function restore(form, values) {
  for (const [name, value] of Object.entries(values ?? {})) {
    const control = form.elements.namedItem(name);
    if (control && value != null) control.value = value;
  }
}

export const range = (least, most, step = 1) =>
  Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, at) => least + at * step);

/** The options of a `choice` among whole numbers. */
export const numbersFrom = (least, most) => range(least, most).map((value) => [String(value), value]);
