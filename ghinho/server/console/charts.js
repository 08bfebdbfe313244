// Small charts. Sizes are SVG attributes, since the page's policy blocks inline styles. Each has its numbers as text.

import { h } from "./dom.js";
import { number } from "./wording.js";

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}

const percent = (part, whole) => `${whole ? (100 * part) / whole : 0}%`;

/** A table with a bar in each row. A row is {label, count, note?, tone?, faint?}; `faint` is the bar's paler end. */
export function bars(headings, rows, whole) {
  const bar = ({ count, faint = 0, tone = "accent" }) =>
    svg("svg", { class: "bar", "data-tone": tone, "aria-hidden": "true" },
      svg("rect", { class: "faint", width: percent(count, whole), height: "100%" }),
      svg("rect", { class: "full", width: percent(count - faint, whole), height: "100%" }));
  return h("table.bars", null,
    h("thead.unseen", null, h("tr", null, headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", null,
      rows.map((row) =>
        h("tr", null,
          h("th", { scope: "row" }, h("span", null, row.label), bar(row), row.note && h("span.hint", null, row.note)),
          h("td", null, number(row.count)),
          h("td.hint", null, share(row.count, whole))))));
}

/** Never 0% of something, nor 100% of less than all. */
function share(part, whole) {
  const rounded = Math.round((100 * part) / whole);
  return rounded === 0 && part > 0 ? "<1%" : rounded === 100 && part < whole ? ">99%" : `${rounded}%`;
}

/** A column for each of the `points`, which are [label, count]. */
export function columns(description, points) {
  const top = Math.max(...points.map(([, count]) => count));
  const column = ([label, count], index) =>
    svg("rect",
      {
        x: percent(index + 0.15, points.length), width: percent(0.7, points.length),
        y: percent(top - count, top), height: percent(count, top),
      },
      svg("title", {}, `${label}: ${number(count)}`));
  const ends = [points[0], points[Math.floor((points.length - 1) / 2)], points.at(-1)];
  return h("div.plot", { role: "img", "aria-label": description },
    h("div.scale", null, h("span", null, number(top)), h("span", null, "0")),
    svg("svg", { class: "plotted" }, points.map(column)),
    h("div.axis", null, ends.map(([label]) => h("span", null, label))));
}

export const figures = (pairs) =>
  h("dl.figures", null, pairs.map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value))));
