// A case's past: its decisions, and how its values changed.

import { h } from "./dom.js";
import { isFile } from "./files.js";
import { badge, time } from "./parts.js";
import { dateAndTime, named, shown, t } from "./wording.js";

const TONES = { approved: "good", rejected: "bad", asked_again: "warn" };

export const valueText = (flow, field, value) => (isFile(value) ? t("file.any") : shown(field, value, flow));

export const fieldList = (flow, fields) => fields.map((field) => named("field", field, flow)).join(", ");

export function valueRows(flow, pairs) {
  return h("dl.facts", null,
    pairs.map(([field, value]) =>
      h("div", { key: field },
        h("dt", null, named("field", field, flow)), h("dd", null, valueText(flow, field, value)))));
}

export function changeTable(flow, changes, heads = ["review.before", "review.after"]) {
  const cell = (field, value) => (value == null ? h("span.hint", null, t("review.none")) : valueText(flow, field, value));
  const after = ({ field, old, new: value, is_withheld }) => {
    if (is_withheld) return badge(t("review.withheld"), "bad");
    if (old === value) return badge(t("review.came_back"), "bad");
    return h("strong", null, isFile(old) && isFile(value) ? t("file.another") : cell(field, value));
  };
  return h("table.changes", null,
    h("thead", null,
      h("tr", null, ["review.field", ...heads].map((key) => h("th", { scope: "col" }, t(key))))),
    h("tbody", null,
      changes.map((change) =>
        h("tr", { key: change.field },
          h("th", { scope: "row" }, named("field", change.field, flow)),
          h("td", null, cell(change.field, change.old)),
          h("td", null, after(change))))));
}

/** What the customer told staff that differs from the case, and has yet to confirm. */
export function offerWarning({ flow, values, offered }) {
  const held = (field) => values.find((each) => each.field === field)?.value;
  const changes = Object.entries(offered).map(([field, value]) => ({ field, old: held(field), new: value }));
  return changes.length > 0 && h("div.happened.offered.stack.tight", { key: "offered" },
    h("strong", null, t("review.warn_offered")),
    changeTable(flow, changes, ["review.in_case", "review.told_staff"]),
    h("p", null, t("review.offered_advice")));
}

export function decision(flow, { outcome, by, at, reason, fields, is_undelivered }) {
  return h("div.stack.tight", null,
    h("p.tags", null,
      badge(t(`review.outcome_${outcome}`), TONES[outcome]),
      h("strong", null, by ?? t("review.nameless")),
      at && time(at, dateAndTime),
      is_undelivered && badge(t("review.undelivered"), "bad")),
    reason && h("p.said", null, reason),
    fields.length > 0 && h("p.hint", null, t("review.asked_again", { fields: fieldList(flow, fields) })));
}

/** Newest first. */
export function decisionList(flow, decisions) {
  return h("ol.items", null,
    decisions.toReversed().map((each) =>
      h("li", { key: each.id },
        h("div.stack.tight", null,
          decision(flow, each),
          each.values && h("details", null,
            h("summary", null, t("review.values_then")), valueRows(flow, Object.entries(each.values)))))));
}

/** What tells two readings of a case apart, or null if nothing that a reviewer sees does. */
export function happened(before, after) {
  const [old, now] = [before, after].map(({ values }) => new Map(values.map(({ field, value }) => [field, value])));
  const decisions = after.decisions.filter(({ id }) => !before.decisions.some((each) => each.id === id));
  const askedAgain = (field) => decisions.length > 0 && after.missing.includes(field);
  const changes = [...new Set([...old.keys(), ...now.keys()])]
    .filter((field) => old.get(field) !== now.get(field) && !askedAgain(field))
    .map((field) => ({ field, old: old.get(field), new: now.get(field) }));
  const isOfferNew = Object.entries(after.offered).some(([field, value]) => before.offered[field] !== value);
  if (!decisions.length && !changes.length && !isOfferNew && before.status === after.status) return null;
  return [
    decisions.map((each) => decision(after.flow, each)),
    changes.length > 0 && changeTable(after.flow, changes),
    isOfferNew && h("p", null, t("review.offer_new")),
    before.status !== after.status && h("p", null, t("review.now", { status: t(`review.status_${after.status}`) })),
  ];
}
