// The messages, the typing sign and the options. Rows stay in place, so a screen reader hears only new ones.

import { el, icon, setText } from "./dom.js";

const NEAR_END = 80; // pixels

export function transcript(words, pick) {
  const rows = new Map();
  const when = new Intl.DateTimeFormat(words.code, { dateStyle: "medium", timeStyle: "short" });
  const list = el("div", { class: "messages", role: "log", "aria-label": words.log });
  const typing = el("div", { class: "typing", role: "img", "aria-label": words.typing }, el("i"), el("i"), el("i"));
  const options = el("div", { class: "options", role: "group", "aria-label": words.options });
  const greeting = row({ from: "agent", text: words.greeting });
  const element = el("div", { class: "scroller", tabindex: "0", role: "group", "aria-label": words.log });
  element.append(greeting, list, typing, options);
  let offered = "";
  let follows = true;
  const toEnd = () => element.scrollTo(0, element.scrollHeight);
  element.addEventListener("scroll", () => {
    follows = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END;
  });
  new ResizeObserver(() => follows && toEnd()).observe(element);

  function row({ from, text, files }) {
    const file = files > 0 && el("span", { class: "file" }, icon("photo"), words.file);
    const bubble = el("p", { class: "bubble" }, file, el("span", { class: "text", dir: "auto" }, text));
    const author = el("span", { class: from === "staff" ? "author" : "unseen" }, words[from]);
    const state = from === "customer" && el("span", { class: "state", "aria-hidden": "true" }, words.sending);
    return el("div", { class: `message ${from}` }, author, bubble, state);
  }

  function show({ shown, unsent }) {
    const messages = [...shown.messages, ...unsent];
    const ids = new Set(messages.map((each) => each.id));
    for (const [id, old] of rows) if (!ids.has(id) && rows.delete(id)) old.remove();
    list.setAttribute("aria-live", rows.size || messages.length < 3 ? "polite" : "off"); // history is not read out
    let next = list.firstChild;
    for (const message of messages) {
      if (!rows.has(message.id)) rows.set(message.id, row(message));
      const current = rows.get(message.id);
      setText(current.querySelector(".text"), message.text); // the server's copy has no secrets
      current.classList.toggle("unsent", message.stored === false);
      if (message.at) current.title = when.format(new Date(message.at));
      if (current === next) next = next.nextSibling;
      else list.insertBefore(current, next);
    }
    typing.hidden = !shown.typing;
    const labels = unsent.length ? [] : shown.options;
    if (offered !== (offered = JSON.stringify(labels))) {
      options.replaceChildren(...labels.map((it) => el("button", { type: "button", onclick: () => pick(it) }, it)));
    }
    if (follows) toEnd();
  }

  return { element, show, follow: () => (follows = true) };
}
