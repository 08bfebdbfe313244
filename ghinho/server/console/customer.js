// All that is held on one customer: values and their history, notes, threads and consent; export and forget.

import { leaveFor, link } from "./address.js";
import { call, get, post, remove } from "./api.js";
import { h } from "./dom.js";
import { action, announce, ask } from "./feedback.js";
import { isFile, save, valueView } from "./files.js";
import {
  badge, button, card, clearDraft, draftBox, labelled, pageHead, removeButton, showMore, time,
} from "./parts.js";
import { drafts } from "./session.js";
import { clock, dateAndTime, named, t } from "./wording.js";

const SHOWN = 20;

export function customerView({ id }) {
  const path = ["customers", id];
  const lists = { notes: { pages: 1 }, threads: { pages: 1 } };
  let held;

  function paged(list, items, row, whenEmpty) {
    list.hasMore = items.length > list.pages * SHOWN;
    if (!items.length) return h("p.hint", null, whenEmpty);
    return [h("ul.items", null, items.slice(0, list.pages * SHOWN).map(row)), showMore(list)];
  }

  async function addNote(form) {
    const text = form.elements.text.value;
    await post([...path, "notes"], { text, speaker: "staff" });
    clearDraft(form.elements.text, text);
    announce(t("notes.added"));
  }

  function notes() {
    return card("notes", t("notes.title"),
      h("form.inline", { onsubmit: action(addNote) },
        labelled(t("notes.new"), draftBox("input", `note ${id}`, { name: "text" })),
        h("button", null, t("notes.add"))),
      paged(lists.notes, held.notes.toReversed(), (note) => noteRow(path, note), t("notes.none")));
  }

  function values() {
    const turns = Object.values(held.threads).flatMap((thread) => thread.turns);
    const latest = turns.reduce((one, other) => (one.at > other.at ? one : other), turns[0]);
    const given = held.value_history.map((fact) => fact.field);
    const fields = new Set(["customer", ...given, ...(latest?.state.missing ?? []), "tier"]);
    return card("values", t("values.title"),
      h("ul.items", null, [...fields].map((field) => valueRow(path, held, field))));
  }

  return {
    every: 10_000, // an export holds every turn
    title: () => t("speaker.customer"),
    load: async () => (held = await get(path, { file_data: false })),
    render: () =>
      h("div.page", { key: `customer ${id}` },
        pageHead(held.values.customer ?? t("customer.unnamed"),
          t("customer.about", { id, at: dateAndTime(held.active_at) }),
          h("div.buttons", null,
            button(t("customer.export"), action(() => download(path, id))),
            button(t("forget.button"), () => forget(path, held), { class: "danger" }))),
        h("div.columns", null,
          h("div.stack", null, values(), consents(held)),
          h("div.stack", null, notes(),
            card("threads", t("nav.threads"),
              paged(lists.threads, Object.entries(held.threads), threadRow, t("customer.no_threads")))))),
  };
}

function valueRow(path, held, field) {
  const label = named("field", field);
  const history = held.value_history.filter((fact) => fact.field === field).reverse();
  const current = history.find((fact) => fact.current);
  const origin = (fact) => h("span.hint", null, t(`origin.${fact.origin}`), " · ", time(fact.at, clock));
  const edit = () =>
    ask({
      title: t("values.edit_title"),
      body: [
        labelled(label, h("input", { name: "wanted", value: current?.value })),
        h("p.hint", null, t("values.edit_about")),
      ],
      confirm: t("values.save"),
      async run(form) {
        await call("PATCH", path, { body: { values: { [field]: form.get("wanted").trim() || null } } });
        announce(t("values.saved"));
      },
    });
  const earlier = history.filter((fact) => !fact.current);
  return h("li.value", { key: field },
    h("span.name", null, label),
    h("div", null,
      current
        ? [h("p.said", null, valueView(field, current.value)), origin(current)]
        : h("p.hint", null, t("values.unset")),
      earlier.length > 0 && h("details", null,
        h("summary", null, t("values.earlier", { count: earlier.length })),
        h("ul", null, earlier.map((fact) =>
          h("li", null, h("p.said", null, h("s", null, isFile(fact.value) ? t("file.earlier") : fact.value)), origin(fact)))))),
    button(t("values.edit"), edit, { class: "quiet", "aria-label": `${t("values.edit")}: ${label}` }));
}

function noteRow(path, note) {
  return h("li", { key: note.id },
    h("div", null,
      h("p.said", null, note.current ? note.text : h("s", null, note.text)),
      h("p.tags", null,
        badge(named("kind", note.kind)),
        note.current ? note.standing && badge(t("notes.standing"), "info") : badge(t("notes.superseded")),
        h("span.hint", null, note.speaker && `${named("speaker", note.speaker)} · `, time(note.at, dateAndTime)))),
    removeButton("delete_note", note.text, () => remove([...path, "notes", note.id])));
}

function threadRow([id, { turns }]) {
  return h("li", { key: id },
    h("div", null, h("a", { href: link("threads", { thread: id }) }, id)),
    h("span.hint", null,
      t("customer.turns", { count: turns.length }), turns.length > 0 && [" · ", time(turns.at(-1).at)]));
}

function consents(held) {
  const answers = Object.values(held.cases).flatMap((each) => each.consents ?? []).reverse();
  return answers.length > 0 && card("consent", t("consent.title"),
    h("ul.items", null, answers.map(({ wording, given, at }) =>
      h("li", null, h("div", null,
        h("p.said", null, wording),
        h("p.tags", null, given ? badge(t("consent.given"), "good") : badge(t("consent.refused"), "bad"),
          h("span.hint", null, time(at, dateAndTime))))))));
}

async function download(path, id) {
  const file = new Blob([JSON.stringify(await get(path), null, 2)], { type: "application/json" });
  save(file, `${id.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 60)}.json`);
  announce(t("customer.exported"));
}

function forget(path, held) {
  const threadIds = Object.keys(held.threads);
  ask({
    title: t("forget.title"),
    body: [
      h("blockquote", null, [held.values.customer, held.customer_id].filter(Boolean).join(" · ")),
      h("p", null, t("forget.warning", { threads: threadIds.length, notes: held.notes.length })),
      h("label.check", null, h("input", { type: "checkbox", required: true }), t("forget.sure")),
    ],
    confirm: t("forget.button"),
    danger: true,
    async run() {
      await remove(path);
      for (const key of [`note ${held.customer_id}`, ...threadIds.map((id) => `reply ${id}`)]) drafts.delete(key);
      await leaveFor(link("threads"));
      announce(t("forget.done"));
    },
  });
}
