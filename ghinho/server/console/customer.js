// One customer's record: values, cases, notes, threads and consent; export and forget.

import { leaveFor, link } from "./address.js";
import { Listing, get, remove } from "./api.js";
import { h } from "./dom.js";
import { action, announce, ask } from "./feedback.js";
import { save } from "./files.js";
import { badge, button, card, pageHead, showMore, time } from "./parts.js";
import { notesCard } from "./record-notes.js";
import { valuesCard } from "./record-values.js";
import { drafts, may } from "./session.js";
import { replyBox, unsent } from "./unsent.js";
import { dateAndTime, named, t } from "./wording.js";

const TONES = { waiting: "info", completed: "good", rejected: "bad" };

export function customerView({ id = "" }) {
  const path = ["desk", "records", id];
  const notes = notesCard(path, id);
  const threads = new Listing([...path, "threads"], "id");
  let record;

  return {
    every: 10_000,
    title: () => t("speaker.customer"),
    load: async () => ([record] = await Promise.all([get(path), notes.load(), threads.load()])),
    render: () =>
      h("div.page", { key: `customer ${id}` },
        pageHead(record.name ?? t("customer.unnamed"),
          t("customer.about", { id, at: dateAndTime(record.active_at) }),
          may("admin") && h("div.buttons", null,
            button(t("customer.export"), action(() => download(id))),
            button(t("forget.button"), () => forget(record), { class: "danger" }))),
        h("div.columns", null,
          h("div.stack", null, valuesCard(path, record.fields), consents(record)),
          h("div.stack", null,
            record.cases.length > 0 &&
              card("cases", t("customer.cases"), h("ul.items", null, record.cases.map(caseRow))),
            notes.render(),
            card("threads", t("customer.threads"),
              threads.items.length
                ? h("ul.items", null, threads.items.map(threadRow))
                : h("p.hint", null, t("customer.no_threads")),
              showMore(threads))))),
  };
}

function caseRow({ id, flow, status, opened }) {
  return h("li", { key: id },
    h("div", null,
      h("a", { href: link("case", { id }) }, t("customer.case", { id: String(id), flow: named("flow", flow) })),
      h("p.hint", null, time(opened, dateAndTime))),
    badge(t(`customer.case_${status}`), TONES[status]));
}

function threadRow({ id, turns, at }) {
  return h("li", { key: id },
    h("div", null, h("a", { href: link("threads", { thread: id }) }, id)),
    h("span.hint", null, t("customer.turns", { count: turns }), " · ", time(at)));
}

function consents(record) {
  return record.consents.length > 0 && card("consent", t("consent.title"),
    h("ul.items", null, record.consents.map(({ wording, given, at }) =>
      h("li", null, h("div", null,
        h("p.said", null, wording),
        h("p.tags", null, given ? badge(t("consent.given"), "good") : badge(t("consent.refused"), "bad"),
          h("span.hint", null, time(at, dateAndTime))))))));
}

async function download(id) {
  const file = new Blob([JSON.stringify(await get(["customers", id]), null, 2)], { type: "application/json" });
  save(file, `${id.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 60)}.json`);
  announce(t("customer.exported"));
}

function forget({ customer_id: id, name, counts }) {
  ask({
    title: t("forget.title"),
    body: [
      h("blockquote", null, [name, id].filter(Boolean).join(" · ")),
      h("p", null, t("forget.warning", counts)),
      h("label.check", null, h("input", { type: "checkbox", required: true }), t("forget.sure")),
    ],
    confirm: t("forget.button"),
    danger: true,
    async run() {
      const erased = await remove(["customers", id]);
      drafts.delete(`note ${id}`);
      unsent(replyBox(id)).discard();
      await leaveFor(link("threads"));
      if (erased.lessons || erased.lessons_to_check) tellOfLessons(erased);
      else announce(t(erased.customers ? "forget.done" : "forget.already"));
    },
  });
}

export function tellOfLessons({ lessons, lessons_to_check }) {
  ask({
    title: t("forget.lessons_title"),
    body: [
      lessons > 0 && h("p", null, t("forget.lessons", { count: lessons })),
      lessons_to_check > 0 && h("p", null, t("forget.to_check", { count: lessons_to_check })),
    ],
    confirm: t("forget.see_lessons"),
    run: () => (location.hash = link("questions")),
  });
}
