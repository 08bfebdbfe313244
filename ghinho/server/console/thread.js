// One customer's conversation: why it needs staff, a chat's transcript beside the state, and what staff can do.

import { link } from "./address.js";
import { Failure, get, post } from "./api.js";
import { chatName, chatSwitch } from "./chats.js";
import { composer } from "./composer.js";
import { h } from "./dom.js";
import { action, announce } from "./feedback.js";
import { badge, button } from "./parts.js";
import { refresh, screen } from "./screen.js";
import { offerPanel, statePanel } from "./state.js";
import { Transcript } from "./transcript.js";
import { replyBox, unsent } from "./unsent.js";
import { named, t } from "./wording.js";

const SETTLE = 800; // milliseconds for which a button that has just taken another's place ignores clicks
const REASONS = ["handover", "urgent", "set_aside", "undelivered"];

/** The lines of a handover summary, oldest first. Its first line only repeats the state, which is shown anyway. */
function summaryLines({ summary }) {
  const lines = summary.split("\n").filter(Boolean);
  return lines.length > 1 ? lines.slice(1) : lines;
}

export function threadPane(id, backLink) {
  let shown = { id, transcript: new Transcript(id), loaded: false };
  let picked = null; // a chat that staff chose over the one where the customer waits
  let talk, settling;

  const box = (of = talk) => replyBox(of.customer_id);
  const target = () => picked ?? talk.awaited;

  async function load() {
    const loading = shown; // another chat may be picked meanwhile
    try {
      const [now] = await Promise.all([get(["desk", "conversations", loading.id]), loading.transcript.load()]);
      if (talk && box(now) !== box()) unsent(box()).moveTo(box(now)); // the visitor has logged in
      if (talk && !now.handover !== !talk.handover) settle();
      [talk, loading.loaded] = [now, true];
    } catch (failure) {
      if (talk && failure.code === "not_found") unsent(box()).discard();
      throw failure;
    }
    unsent(box()).acknowledge(loading.transcript.turns.map((turn) => turn.message_id), reply);
  }

  function settle() {
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = null;
      screen.draw();
    }, SETTLE);
  }

  function show(threadId) {
    if (threadId !== shown.id) shown = { id: threadId, transcript: new Transcript(threadId), loaded: false };
  }

  function pick(threadId) {
    picked = threadId === talk.awaited ? null : threadId;
    show(threadId);
    screen.draw();
    refresh();
  }

  async function takeOver() {
    await post(["threads", target(), "take-over"]);
    announce(t("thread.taken_over"));
    document.querySelector(".composer textarea")?.focus();
  }

  async function handBack() {
    if (!(await unsent(box()).flushed())) throw new Failure("unsent");
    await post(["threads", target(), "hand-back"]);
    announce(t("thread.handed_back"));
  }

  async function reply(text, messageId, { to, seen }) {
    await post(["desk", "conversations", to, "reply"], { text, message_id: messageId, seen });
    if (to === target()) show(to);
    announce(t("thread.replied"));
  }

  /** It stays busy until the other button has taken its place. */
  function handoverButton() {
    const [key, work] = talk.handover ? ["hand_back", handBack] : ["take_over", takeOver];
    const run = action(async () => {
      await work();
      show(target());
      await refresh();
    });
    const onclick = (event) => settling || event.detail > 1 || run(event);
    return button(t(`thread.${key}`), onclick, { key, "aria-disabled": Boolean(settling) && "true" });
  }

  function reason() {
    const why = talk.chats.find((each) => each.thread_id === shown.id)?.waiting;
    const lines = talk.handover?.summary && summaryLines(talk.handover).join(" · ");
    return REASONS.includes(why) && h("div.reason", { key: "why", "data-why": why, tabindex: -1 },
      h("div", null,
        h("strong", null, t(`thread.why_${why}`)), " · ", t(`thread.advice_${why}`),
        lines && h("p.summary", { tabindex: 0, role: "note", "aria-label": t("thread.summary") }, lines)));
  }

  const caseLink = ({ id: caseId, flow, status }) =>
    h("div.reason", { key: `case ${caseId}`, "data-why": status },
      h("a", { href: link("case", { id: caseId }) }, t(`thread.case_${status}`, { id: String(caseId) })),
      badge(named("flow", flow)));

  /** Whenever a reply would not go to a chat that is both on screen and the one where the customer waits. */
  function destination() {
    if (shown.id === talk.awaited && !picked) return null;
    const names = { here: chatName(talk.chats, shown.id), there: chatName(talk.chats, talk.awaited) };
    return picked !== talk.awaited && h("div.destination.warn", { role: "status" },
      h("p", null, t(picked ? "thread.goes_here" : "thread.goes_there", names)),
      button(t("thread.open_chat", names), () => pick(talk.awaited), { key: "there" }),
      !picked && button(t("thread.reply_here"), () => pick(shown.id), { key: "here" }));
  }

  function render() {
    if (!talk) return h("p.empty", null, t("common.loading"));
    const { state, customer_id, chats, handover } = talk;
    return h("div.conversation", { key: id },
      h("section.talk", { tabindex: -1, "aria-labelledby": "thread-title" },
        h("header.talk-head", null,
          h("a.back", { href: backLink, "aria-label": t("thread.back") }, "←"),
          h("div.who", null,
            h("h2", { id: "thread-title", tabindex: -1 }, state.customer ?? t("customer.unnamed")),
            h("p.hint", null, chatName(chats, shown.id), " · ", shown.id)),
          handoverButton()),
        chatSwitch(talk, shown.id, pick),
        reason(),
        talk.cases.map(caseLink),
        shown.loaded ? shown.transcript.render() : h("div.transcript", { key: "loading" }, t("common.loading")),
        destination(),
        composer(box(), t("thread.reply"), t(handover ? "thread.agent_silent" : "thread.agent_active"), reply,
          target())),
      withOffer(statePanel(talk, shown.transcript.turns,
        h("a", { href: link("customer", { id: customer_id }) }, t("thread.customer")))));
  }

  function withOffer(panel) {
    panel.prepend(offerPanel(talk));
    return panel;
  }

  return { load, render };
}
