// The running totals, deal by deal. The two lines differ in dash as well as in colour.

import { SIDES } from "../cards.js";
import { svg } from "../dom.js";
import { range } from "../fields.js";
import { number, t } from "../i18n.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 180, 42, 44, 14, 22];
const LABEL_HEIGHT = 14;

function roundStep(span, most) {
  const unit = 10 ** Math.floor(Math.log10(span / most));
  return [1, 2, 5, 10].map((times) => times * unit).find((step) => span / step <= most);
}

/** `points` has one {NS, EW} for the start and one for each deal. `target` is the total that wins, if there is one. */
export function chart(points, target) {
  const totals = points.slice(1);
  const values = points.flatMap(Object.values);
  const [least, most] = [Math.min(0, ...values), Math.max(...values, target ?? 100)];
  const deals = Math.max(totals.length, 4);
  const x = (deal) => LEFT + (deal / deals) * (WIDTH - LEFT - RIGHT);
  const y = (total) => TOP + ((most - total) / (most - least)) * (HEIGHT - TOP - BOTTOM);

  const level = (total, kind) => svg("g", { class: kind },
    svg("line", { x1: LEFT, x2: x(deals), y1: y(total), y2: y(total) }),
    svg("text", { x: LEFT - 7, y: y(total) + 4, "text-anchor": "end" }, number(total)));
  const step = roundStep(most - least, 5);
  const levels = range(Math.ceil(least / step) * step, most, step)
    .filter((total) => !target || Math.abs(y(total) - y(target)) > LABEL_HEIGHT);
  const every = Math.max(1, roundStep(deals, 12));

  const last = points.at(-1);
  const crowding = Math.max(0, LABEL_HEIGHT - Math.abs(y(last.NS) - y(last.EW))) / 2;
  const ahead = last.NS >= last.EW ? "NS" : "EW";
  const line = (side) => svg("g", { class: `series ${side}` },
    svg("polyline", { points: points.map((each, deal) => `${x(deal)},${y(each[side])}`).join(" ") }),
    totals.length <= 24 && totals.map((each, at) => svg("circle", { cx: x(at + 1), cy: y(each[side]), r: 3 })),
    svg("text", { x: x(totals.length) + 7, y: y(last[side]) + 4 + (side === ahead ? -crowding : crowding) }, number(last[side])));

  const label = t("sheet.chart_label", { count: totals.length, ...last });
  return svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    levels.map((total) => level(total, "level")),
    target ? level(target, "target") : null,
    range(every, deals, every).map((deal) => svg("text", { x: x(deal), y: HEIGHT - 4, "text-anchor": "middle" }, deal)),
    SIDES.map(line));
}
