// The box under a transcript, and above it the messages that have not gone yet.

import { h } from "./dom.js";
import { announce } from "./feedback.js";
import { MAX_TEXT, button } from "./parts.js";
import { refresh, screen } from "./screen.js";
import { unsent } from "./unsent.js";
import { explain, t } from "./wording.js";

const textBox = (key) => [...document.querySelectorAll(".composer textarea")].find((box) => box.dataset.key === key);

/** `send(text, id, {to, seen})` sends one message. `to` is kept with each message from when it was typed. */
export function composer(key, label, hint, send, to = null) {
  const kept = unsent(key);
  kept.onchange = async (tried) => {
    screen.draw();
    if (tried?.failure && !textBox(key)) announce(t("composer.left_unsent"));
    if (!tried) return;
    await refresh();
    if (!tried.failure && textBox(key)) document.querySelector(".transcript")?.scrollTo({ top: 2 ** 24 });
  };

  function onsubmit(event) {
    event.preventDefault();
    const box = event.currentTarget.elements.text;
    const text = box.value;
    if (!text.trim()) return;
    box.value = "";
    kept.add(text, to, send);
  }

  const oninput = (event) => kept.type(event.target.value);
  const box = h("textarea", {
    key, name: "text", rows: 2, maxlength: MAX_TEXT, autocomplete: "off", placeholder: label, "aria-label": label,
    "aria-describedby": "composer-hint", oninput, onkeydown,
  });
  box.value = kept.draft;
  return h("form.composer", { onsubmit },
    h("ul.unsent", { "aria-label": t("composer.unsent"), "aria-live": "polite" },
      kept.queue.map((each, index) =>
        h("li", { key: each.id, "data-failed": Boolean(each.failure) },
          h("p.said", { dir: "auto" }, each.text),
          each.failure
            ? choices(key, each.failure, send)
            : h("p.hint", null, t(index ? "composer.waiting" : "composer.sending"))))),
    box,
    h("button.primary", null, t("composer.send")),
    h("p.hint", { id: "composer-hint" }, hint, " ", h("span.keys", null, t("composer.keys"))));
}

function choices(key, failure, send) {
  const guarded = failure.reason === "reply_guarded" ? failure.places.text : null;
  const choose = (work) => () => {
    if (!unsent(key).queue[0]?.failure) return;
    work(unsent(key));
    Object.assign(textBox(key), { value: unsent(key).draft }).focus();
  };
  const known = failure.code === "offline" ? t("composer.unconfirmed") : `${t("composer.not_sent")} ${explain(failure)}`;
  return h("div.stack.tight", null,
    h("p", null, h("strong", null, known)),
    guarded && h("blockquote.said", { dir: "auto" }, guarded),
    h("div.buttons", null,
      button(t("composer.edit"), choose((kept) => kept.recall())),
      button(t(guarded ? "composer.send_guarded" : "composer.retry"), choose((kept) => kept.retry(send, guarded)))));
}

/** Enter sends, unless it ends a word in an input method such as Telex, or the keyboard is on a touch screen. */
function onkeydown(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.currentTarget.form.requestSubmit();
}
