// The launcher and its panel, in a shadow root. Its styles are a constructed sheet, which no style-src forbids.

import { composer } from "./composer.js";
import { el, icon, setText } from "./dom.js";
import { Line, subjectOf } from "./line.js";
import { browser, isOurs, tab } from "./shelf.js";
import { transcript } from "./transcript.js";
import { wordsFor } from "./wording.js";

const OWN_EVENTS = ["keydown", "keyup", "keypress", "input", "paste"]; // or a page's shortcuts would take the keys
const PHONE = matchMedia("(max-width: 480px), (max-height: 480px)");

export async function mount(settings, currentIdentity) {
  const sheet = new CSSStyleSheet();
  await sheet.replace(await (await fetch(new URL("widget.css", import.meta.url))).text());
  const words = wordsFor(settings);
  const isPage = settings.layout === "page";
  let line;

  const log = transcript(words, (text) => {
    send({ text, picked: true });
    focus();
  });
  const writing = composer(words, send);
  const notice = el("p", { class: "notice", role: "status" });
  const closer = el("button", { type: "button", class: "tool", "aria-label": words.close }, icon("close"));
  const title = el("h2", { id: "title" }, words.title);
  const header = el("header", {}, icon("chat"), title, !isPage && closer);
  const panel = el("div", { class: "panel", role: isPage ? "main" : "dialog", "aria-labelledby": "title" });
  const badge = el("span", { class: "badge", "aria-hidden": "true" });
  const launcher = el("button", { type: "button", class: "launcher", "aria-haspopup": "dialog" }, icon("chat"), badge);
  const news = el("span", { class: "unseen", role: "status" });
  const root = el("div", { class: isPage ? "root page" : "root", lang: words.code });
  root.dataset.theme = settings.theme ?? "";
  panel.append(header, log.element, notice, writing.element);
  root.append(panel, launcher, news);

  function send(message) {
    log.follow();
    line.send(message);
  }

  /** Not into the box on a touch screen, where the keyboard would cover the conversation. */
  function focus() {
    (matchMedia("(pointer: coarse)").matches ? log.element : writing.box).focus({ preventScroll: true });
  }

  function countUnread() {
    const replies = line.shown.messages.filter((each) => each.from !== "customer").map((each) => each.id);
    if (!panel.hidden && !document.hidden && replies.length) browser.set("read", replies.at(-1));
    return replies.length - 1 - replies.indexOf(browser.get("read"));
  }

  function draw() {
    log.show(line);
    setText(notice, words[line.troubles.send ?? line.refusal ?? line.troubles.poll] ?? "");
    const unread = countUnread();
    const label = unread && panel.hidden ? `${unread} ${words.unread}` : "";
    setText(badge, unread > 9 ? "9+" : String(unread || ""));
    setText(news, label);
    launcher.setAttribute("aria-label", label ? `${words.open}, ${label}` : words.open);
  }

  function show(isOpen) {
    panel.hidden = !isOpen;
    launcher.hidden = isOpen;
    draw();
  }

  function toggle(isOpen) {
    if (isPage) return;
    tab.set("open", isOpen);
    show(isOpen);
    if (isOpen) focus();
    else launcher.focus();
  }

  function identify(identity) {
    if (line?.subject !== subjectOf(identity)) {
      if (line?.subject) writing.clear();
      line?.end();
      line = new Line(identity, draw);
    }
    line.resume(identity);
    draw();
  }

  function refresh() {
    line.resume();
    draw();
  }

  /** On a phone the panel covers the page, so Tab stays inside it. */
  function keepFocus(event) {
    const stops = [...panel.querySelectorAll("button, textarea")];
    const [first, last] = event.shiftKey ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
    if (event.target !== last) return;
    event.preventDefault();
    first.focus();
  }

  launcher.addEventListener("click", () => toggle(true));
  closer.addEventListener("click", () => toggle(false));
  panel.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) toggle(false);
    if (event.key === "Tab" && PHONE.matches && !isPage) keepFocus(event);
  });
  for (const type of OWN_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
  addEventListener("online", refresh);
  addEventListener("storage", (event) => isOurs(event) && (panel.hidden ? refresh() : line.resume()));
  document.addEventListener("visibilitychange", refresh);

  const host = el("ghinho-chat");
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(root);
  panel.hidden = true;
  document.body.append(host);
  identify(currentIdentity());
  show(isPage || (Boolean(tab.get("open")) && !PHONE.matches));
  if (isPage) {
    document.title = words.title;
    document.documentElement.lang = words.code;
    focus();
  }
  return { toggle, identify };
}
