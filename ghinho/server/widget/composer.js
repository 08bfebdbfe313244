// Where the customer types, or picks a file.

import { el, icon } from "./dom.js";

const LONGEST = 4000;
const TALLEST = 120; // pixels
const COMPOSING = 229; // Safari ends a composition before its Enter, and marks that only by this key code

export function composer(words, send) {
  const box = el("textarea", {
    rows: 1, maxlength: LONGEST, enterkeyhint: "send", placeholder: words.placeholder, "aria-label": words.message,
  });
  const picker = el("input", { type: "file", accept: "image/jpeg,image/png,image/webp,application/pdf", hidden: "" });
  const attach = el("button", { type: "button", class: "tool", "aria-label": words.attach, title: words.attach });
  const submit = el("button", { type: "button", class: "tool send", "aria-label": words.send }, icon("send"));
  attach.append(icon("photo"));

  function fit() {
    box.style.height = "auto";
    if (box.value) box.style.height = `${Math.min(box.scrollHeight + 2, TALLEST)}px`;
  }

  function clear() {
    box.value = "";
    fit();
  }

  function sendText() {
    const text = box.value.trim();
    if (text) send({ text });
    clear();
    box.focus();
  }

  box.addEventListener("input", fit);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === COMPOSING) return;
    event.preventDefault();
    sendText();
  });
  submit.addEventListener("click", sendText);
  attach.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    for (const file of picker.files) send({ file });
    picker.value = "";
  });
  return { element: el("div", { class: "composer" }, attach, picker, box, submit), box, clear };
}
