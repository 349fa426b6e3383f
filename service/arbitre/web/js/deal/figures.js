// Tables of results, and the figures in them.

import { h } from "../dom.js";
import { language, number, t } from "../i18n.js";

const written = (value, options) => number(new Intl.NumberFormat(language, { useGrouping: false, ...options }).format(value));

export const points = (value) => written(value, { maximumFractionDigits: 2 });

export const imps = (value) => written(value, { maximumFractionDigits: 2, signDisplay: "exceptZero" });

/** With both decimals, so that a column lines up. */
export const fixed = (value, signDisplay = "auto") => written(value, { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay });

/** `columns` are keys of `deal.column`, and name the cells' classes. A row is {cells, ...attributes}. */
export const figures = (columns, rows) =>
  h("table", { class: "figures" },
    h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col", class: `column-${column}` }, t(`deal.column.${column}`))))),
    h("tbody", {}, rows.map(({ cells, ...attributes }) =>
      h("tr", attributes, cells.map((cell, at) => h("td", { class: `column-${columns[at]}` }, cell))))));
