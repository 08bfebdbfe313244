// The staff log, newest first, by person and by act.

import { link } from "./address.js";
import { Listing, get } from "./api.js";
import { h } from "./dom.js";
import { action } from "./feedback.js";
import { empty, labelled, showMore, time } from "./parts.js";
import { dateAndTime, language, named, namesIn, shortId, t } from "./wording.js";

const FILE = /^file-[a-z]{20}\./; // an id that means nothing to a reader
const WAYS = ["key", "command"];

export function staffLog({ name, via, act }) {
  let listing = new Listing(["desk", "log"], "id", { name, via, act });
  let names = [];

  /** Not a change of view, which would take the focus from the list of choices. */
  function filter({ elements }) {
    const query = { ...JSON.parse(elements.person.value), act: elements.act.value || undefined };
    history.replaceState(null, "", link("team", { show: "log", ...query }));
    listing = Object.assign(new Listing(["desk", "log"], "id", query), { items: listing.items });
  }

  function filters() {
    const { name, via, act } = listing.query;
    const people = [
      [{}, t("log.anyone")],
      ...[...new Set([...names, name ?? []].flat())].map((each) => [{ name: each }, each]),
      ...WAYS.map((each) => [{ via: each }, t(`log.${each}`)]),
    ].map(([value, label]) => [JSON.stringify(value), label]);
    const acts = namesIn("act").map((each) => [each, named("act", each)]);
    acts.sort(([, one], [, other]) => one.localeCompare(other, language()));
    const select = (field, label, options, chosen) =>
      labelled(label, h("select", { name: field, "aria-label": label, onchange: action((box) => filter(box.form)) },
        options.map(([value, text]) => h("option", { key: value, value, selected: value === chosen }, text))));
    return h("form.log-filters", null,
      select("person", t("log.who"), people, JSON.stringify({ name, via })),
      select("act", t("log.what"), [["", t("log.anything")], ...acts], act));
  }

  async function load() {
    [{ items: names }] = await Promise.all([get(["desk", "log", "names"]), listing.load()]);
  }

  const render = () => [
    filters(),
    listing.items.length
      ? h("ul.items.log", null, listing.items.map(row))
      : empty(t("log.none"), t("log.none_advice")),
    showMore(listing),
  ];
  return { load, render };
}

function row(entry) {
  const way = entry.via !== "account" && t(`log.${entry.via}`);
  const things = subjects(entry).filter(Boolean);
  return h("li", { key: entry.id },
    time(entry.at, dateAndTime),
    h("span.who", null,
      h("strong", null, h("bdi", null, entry.name ?? way)), entry.name && way && h("span.hint", null, ` (${way})`)),
    h("span.what", null, named("act", entry.act), things.map((each) => [" · ", each])));
}

function subjects({ act, alias, customer_id: customerId, case_id: caseId, item }) {
  const caseName = caseId && t("log.case", { id: String(caseId) });
  const isNumber = /^\d+$/.test(item);
  return [
    item && !FILE.test(item) &&
      (act === "decision" ? t(`review.outcome_${item}`) : h("bdi", null, isNumber ? `#${item}` : item)),
    customerId && h("a", { href: link("customer", { id: customerId }) }, h("bdi", { title: customerId }, shortId(customerId))),
    !customerId && alias && h("span.hint", null, t("log.erased", { alias })),
    caseName && (customerId ? h("a", { href: link("case", { id: caseId }) }, caseName) : h("span.hint", null, caseName)),
  ];
}
