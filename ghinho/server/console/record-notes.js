// The notes on a customer, and adding one.

import { Listing, post, remove } from "./api.js";
import { h } from "./dom.js";
import { action, announce } from "./feedback.js";
import { badge, card, clearDraft, draftBox, labelled, removeButton, showMore, time } from "./parts.js";
import { may } from "./session.js";
import { dateAndTime, named, t } from "./wording.js";

const SPEAKERS = ["customer", "agent", "staff"]; // any other is somebody's name

export function notesCard(path, id) {
  const notes = new Listing([...path, "notes"], "id");
  let changed = null; // the last note as it was stored, if that is not how it was typed

  async function add(form) {
    const typed = form.elements.text.value;
    changed = null;
    const { text, is_new, lost_a_secret } = await post([...path, "notes"], { text: typed });
    clearDraft(form.elements.text, typed);
    if (lost_a_secret) changed = text;
    announce(t(is_new ? "notes.added" : "notes.repeated"));
  }

  function row(note) {
    const speaker = SPEAKERS.includes(note.speaker) ? t(`speaker.${note.speaker}`) : note.speaker;
    return h("li", { key: note.id },
      h("div", null,
        h("p.said", null, note.current ? note.text : h("s", null, note.text)),
        h("p.tags", null,
          badge(named("kind", note.kind)),
          note.current ? note.standing && badge(t("notes.standing"), "info") : badge(t("notes.superseded")),
          h("span.hint", null, speaker && `${speaker} · `, time(note.at, dateAndTime)))),
      may("reviewer") && removeButton("delete_note", note.text, () => remove(["customers", id, "notes", note.id])));
  }

  return {
    load: () => notes.load(),
    render: () =>
      card("notes", t("notes.title"),
        h("form.inline", { onsubmit: action(add) },
          labelled(t("notes.new"), draftBox("input", `note ${id}`, { name: "text", "aria-describedby": "note-hint" })),
          h("button", null, t("notes.add"))),
        h("p.hint", { id: "note-hint" }, t("notes.about")),
        h("div", { role: "status" }, changed && h("p.notice.warn", null, t("notes.guarded", { text: changed }))),
        notes.items.length ? h("ul.items", null, notes.items.map(row)) : h("p.hint", null, t("notes.none")),
        showMore(notes)),
  };
}
