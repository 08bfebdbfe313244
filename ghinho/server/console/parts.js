// Small pieces that several views share.

import { h } from "./dom.js";
import { action, announce, ask } from "./feedback.js";
import { drafts } from "./session.js";
import { ago, dateAndTime, t } from "./wording.js";

export const MAX_TEXT = 32_000;

export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

export const badge = (text, tone = "") => h("span.badge", { class: tone }, text);

export const time = (at, format = ago) => h("time", { datetime: at, title: dateAndTime(at) }, format(at));

export const empty = (title, advice) => h("div.empty", null, h("strong", null, title), h("p", null, advice));

export const labelled = (label, control) => h("label.field", null, h("span", null, label), control);

export function card(id, title, ...children) {
  return h("section.card", { id, tabindex: -1, "aria-labelledby": `${id}-title` },
    h("h2", { id: `${id}-title` }, title), children);
}

export const pageHead = (title, about, ...rest) =>
  h("header.page-head", null, h("div", null, h("h1", { tabindex: -1 }, title), h("p.hint", null, about)), rest);

/** For anything with `pages` and `hasMore`. */
export function showMore(listing) {
  return listing.hasMore && button(t("common.more"), action(() => listing.pages++), { class: "more" });
}

/** A box whose text outlives a change of view or language. */
export function draftBox(tag, key, attributes) {
  const oninput = (event) => drafts.set(key, event.target.value);
  const box = h(tag, { key, required: true, maxlength: MAX_TEXT, autocomplete: "off", oninput, ...attributes });
  box.value = drafts.get(key) ?? "";
  return box;
}

/** Remove what was sent, keeping anything typed after it meanwhile. */
export function clearDraft(box, sent = box.value) {
  if (box.value.startsWith(sent)) box.value = box.value.slice(sent.length).trimStart();
  drafts.set(box.dataset.key, box.value);
}

/** A button that asks first. `group` names its wording: .button, .title, .warning and .done. */
export function removeButton(group, subject, run) {
  const label = t(`${group}.button`);
  const question = {
    title: t(`${group}.title`),
    body: [h("blockquote", null, subject), h("p", null, t(`${group}.warning`))],
    confirm: label,
    danger: true,
    run: () => run().then(() => announce(t(`${group}.done`))),
  };
  const described = { class: "quiet danger", "aria-label": `${label}: ${subject.slice(0, 80)}` };
  return button(label, () => ask(question), described);
}
