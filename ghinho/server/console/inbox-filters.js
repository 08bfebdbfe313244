// The inbox's filters, each with its count.

import { link } from "./address.js";
import { h } from "./dom.js";
import { screen } from "./screen.js";
import { me } from "./session.js";
import { named, number, t } from "./wording.js";

/** The server stops counting at `most`. */
export const counted = (count) => (count < screen.overview.most ? number(count) : `${number(count - 1)}+`);

export function filters({ view = "all", stage }) {
  const counts = screen.overview;
  const chip = (label, count, filter, isChosen) =>
    h("a.chip", { key: link("threads", filter), href: link("threads", filter), "aria-current": isChosen && "true" },
      label, " ", h("b", null, counted(count)));
  const viewChip = (name) =>
    chip(t(`inbox.view.${name}`), counts[name], name === "all" ? {} : { view: name }, !stage && name === view);
  const rare = ["rejected", "trials"];
  return h("nav.filters", { "aria-label": t("inbox.filter") },
    ["all", "waiting", "review", "unread", me.name && "mine"].filter(Boolean).map(viewChip),
    h("details", { open: Boolean(stage) || rare.includes(view) },
      h("summary", null, t("inbox.by_stage")),
      h("div.tags", null,
        Object.entries(counts.stages).map(([name, count]) =>
          chip(named("stage", name), count, { stage: name }, name === stage)),
        rare.filter((name) => counts[name] > 0 || name === view).map(viewChip))));
}
