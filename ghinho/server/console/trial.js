// A chat pane for trying the flow as a made-up customer, with the state alongside.

import { link } from "./address.js";
import { get, post, remove } from "./api.js";
import { composer } from "./composer.js";
import { tellOfLessons } from "./customer.js";
import { h } from "./dom.js";
import { action, announce } from "./feedback.js";
import { button, empty, removeButton } from "./parts.js";
import { screen } from "./screen.js";
import { randomId } from "./session.js";
import { statePanel } from "./state.js";
import { Transcript } from "./transcript.js";
import { t } from "./wording.js";

const TRIAL = "ghinho.trial";
const NO_STATE = { customer: null, stage: null, collected: [], values: {} };

export function trialView() {
  let trial;

  function begin(customerId = `try-${randomId(4)}`, threadId = `try-${randomId(4)}`) {
    sessionStorage.setItem(TRIAL, JSON.stringify([customerId, threadId]));
    trial = { customerId, threadId, transcript: new Transcript(threadId), talk: null, known: false };
  }

  async function load() {
    const loading = trial; // another may begin meanwhile
    const { items } = await get(["threads"], { customer_id: loading.customerId, limit: 100 });
    loading.known = items.length > 0;
    if (items.some((each) => each.thread_id === loading.threadId)) await loading.transcript.load();
    else loading.transcript = new Transcript(loading.threadId);
    loading.talk = loading.known ? await get(["desk", "conversations", items[0].thread_id]) : null;
  }

  const restart = (customerId, said) =>
    action(() => {
      begin(customerId);
      announce(t(said));
      document.querySelector(".composer textarea").focus();
    });

  async function erase(customerId) {
    const erased = await remove(["desk", "trials", customerId]);
    begin();
    if (erased.lessons || erased.lessons_to_check) tellOfLessons(erased);
  }

  function render() {
    const { customerId, threadId, transcript, talk, known } = trial;
    const send = (text, id) =>
      post(["desk", "trials", customerId, "messages"], { text, thread_id: threadId, message_id: id });
    const options = transcript.turns.at(-1)?.options ?? [];
    const pick = (text) => action(async () => {
      await send(text, `${transcript.turns.at(-1).message_id}-picked`); // one id, so a double click sends it once
      document.querySelector(".composer textarea").focus();
    });
    return h("div.conversation.trial", null,
      h("section.talk", { tabindex: -1, "aria-labelledby": "trial-title" },
        h("header.talk-head", null,
          h("div.who", null, h("h1", { id: "trial-title", tabindex: -1 }, t("nav.try")), h("p.hint", null, customerId)),
          known && h("div.buttons", null,
            button(t("try.new_thread"), restart(customerId, "try.thread_begun")),
            button(t("try.new_customer"), restart(undefined, "try.customer_begun")),
            removeButton("erase_trial", customerId, () => erase(customerId)))),
        transcript.render(empty(t("try.empty"), t(known ? "try.returning_advice" : "try.empty_advice")),
          options.length > 0 && h("div.buttons.options", { role: "group", "aria-label": t("try.options") },
            options.map((text) => button(text, pick(text), { key: text })))),
        composer("trial", t("try.message"), t("try.stored"), send)),
      statePanel(talk ?? { flow: screen.overview.flow, state: NO_STATE }, transcript.turns,
        transcript.turns.length > 0 && h("a", { href: link("threads", { thread: threadId }) }, t("try.as_staff")),
        known && h("a", { href: link("customer", { id: customerId }) }, t("thread.customer"))));
  }

  begin(...JSON.parse(sessionStorage.getItem(TRIAL) ?? "[]"));
  return { title: () => t("nav.try"), load, render };
}
