// The box under a transcript.

import { h } from "./dom.js";
import { action } from "./feedback.js";
import { clearDraft, draftBox } from "./parts.js";
import { randomId } from "./session.js";
import { t } from "./wording.js";

const unconfirmed = new Map(); // the same text keeps its message id until it is acknowledged, so a retry sends it once

export function composer(key, label, hint, send) {
  async function submit(form) {
    const box = form.elements.text;
    const text = box.value;
    if (!text.trim()) return;
    if (unconfirmed.get(key)?.text !== text) unconfirmed.set(key, { text, id: randomId() });
    await send(text, unconfirmed.get(key).id);
    unconfirmed.delete(key);
    clearDraft(box, text);
    document.querySelector(".transcript")?.scrollTo({ top: 2 ** 24 });
  }
  return h("form.composer", { onsubmit: action(submit) },
    draftBox("textarea", key, {
      name: "text", rows: 2, placeholder: label, "aria-label": label, "aria-describedby": "composer-hint", onkeydown,
    }),
    h("button.primary", null, t("composer.send")),
    h("p.hint", { id: "composer-hint" }, hint, " ", h("span.keys", null, t("composer.keys"))));
}

/** Enter sends, unless it ends a word in an input method such as Telex, or the keyboard is on a touch screen. */
function onkeydown(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.currentTarget.form.requestSubmit();
}
