// One thread: why it needs staff, its transcript beside its state, and what staff can do.

import { link } from "./address.js";
import { Failure, everything, get, post } from "./api.js";
import { composer } from "./composer.js";
import { h } from "./dom.js";
import { action, announce } from "./feedback.js";
import { button } from "./parts.js";
import { statePanel } from "./state.js";
import { Transcript } from "./transcript.js";
import { t } from "./wording.js";

/** The lines of a handover summary, oldest first. Its first line only repeats the state, which is shown anyway. */
export function gist({ summary }) {
  const lines = summary.split("\n").filter(Boolean);
  return lines.length > 1 ? lines.slice(1) : lines;
}

export function threadPane(id, backLink) {
  const transcript = new Transcript(id);
  let state, thread, cases;

  async function load() {
    [state] = await Promise.all([get(["threads", id]), transcript.load()]);
    const theirs = await everything(["threads"], "thread_id", { customer_id: transcript.turns.at(-1)?.customer_id });
    const found = theirs.find((each) => each.thread_id === id);
    if (!found) throw new Failure("not_found");
    const all = await everything(["cases"], "id", { customer_id: found.customer_id });
    const latest = [...new Map(all.map((each) => [each.flow, each])).values()];
    [thread, cases] = [found, latest.filter((each) => ["waiting", "rejected"].includes(each.status))];
  }

  async function takeOver() {
    await post(["threads", id, "take-over"]);
    announce(t("thread.taken_over"));
    document.querySelector(".composer textarea")?.focus();
  }

  async function handBack() {
    await post(["threads", id, "hand-back"]);
    announce(t("thread.handed_back"));
  }

  async function reply(text, messageId) {
    await post(["threads", id, "reply"], { text, message_id: messageId });
    announce(t("thread.replied"));
  }

  function reason() {
    if (!thread.waiting && !cases.length) return null;
    const why = thread.waiting ?? "rejected";
    return h("div.reason", { "data-why": why, tabindex: -1 },
      h("div", null,
        h("strong", null, t(`waiting.${why}`)), " · ", t(`waiting.${why}_advice`),
        thread.summary && h("p.summary", { tabindex: 0, role: "note", "aria-label": t("thread.summary") },
          gist(thread).join(" · "))),
      cases.map((each) =>
        h("a", { key: each.id, href: link("case", { id: each.id }) },
          t(`thread.case_${each.status}`, { id: String(each.id) }))));
  }

  function render() {
    const withStaff = thread.waiting === "handover";
    return h("div.conversation", { key: id },
      h("section.talk", { tabindex: -1, "aria-labelledby": "thread-title" },
        h("header.talk-head", null,
          h("a.back", { href: backLink, "aria-label": t("threads.back") }, "←"),
          h("div.who", null,
            h("h2", { id: "thread-title", tabindex: -1 }, state.customer ?? t("customer.unnamed")),
            h("p.hint", null, id)),
          withStaff
            ? button(t("thread.hand_back"), action(handBack), { key: "back" })
            : button(t("thread.take_over"), action(takeOver), { key: "over" })),
        reason(),
        transcript.render(),
        composer(`reply ${id}`, t("thread.reply"),
          t(withStaff ? "thread.agent_silent" : "thread.agent_active"), reply)),
      statePanel(state, transcript.turns,
        h("a", { href: link("customer", { id: thread.customer_id }) }, t("thread.customer"))));
  }

  return { load, render };
}
