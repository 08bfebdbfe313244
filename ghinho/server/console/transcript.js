// A thread's turns: reading them page by page, and showing the latest.

import { get, post } from "./api.js";
import { h } from "./dom.js";
import { action, announce } from "./feedback.js";
import { attachmentList } from "./files.js";
import { badge, button, time } from "./parts.js";
import { screen } from "./screen.js";
import { clock, named, t } from "./wording.js";

const SHOWN = 30;
const PAGE = 100;
const GENERATED_ID = /^[0-9a-f]{32}$/; // of the message that a note was taken from

const isSettled = (turn) => !(["queued", "set_aside"].includes(turn.status) || turn.undelivered);

export class Transcript {
  turns = [];
  #settled = { count: 0, after: null }; // the whole pages that can no longer change
  #first = null; // the first turn shown

  constructor(threadId) {
    this.threadId = threadId;
  }

  async load() {
    let settled = this.#settled;
    let { after } = settled;
    const turns = this.turns.slice(0, settled.count);
    do {
      const { items, next } = await get(["threads", this.threadId, "messages"], { after, limit: PAGE });
      const unbroken = settled.count === turns.length && items.every(isSettled);
      turns.push(...items);
      after = next;
      if (unbroken && after != null) settled = { count: turns.length, after };
    } while (after != null);
    this.turns = turns;
    this.#settled = settled;
    this.#first ??= Math.max(0, turns.length - SHOWN);
  }

  #showEarlier(event) {
    const box = event.currentTarget.closest(".transcript");
    const fromEnd = box.scrollHeight - box.scrollTop;
    this.#first = Math.max(0, this.#first - SHOWN);
    screen.draw();
    box.scrollTop = box.scrollHeight - fromEnd;
  }

  render(whenEmpty, ...after) {
    const first = this.#first ?? 0;
    return h("div.transcript", { role: "log", tabindex: 0, "aria-label": t("thread.transcript"), "data-follow": true },
      first > 0 &&
        button(t("thread.earlier", { count: first }), (event) => this.#showEarlier(event), { class: "more" }),
      this.turns.slice(first).map((turn, index) => turnView(turn, this.turns[first + index - 1])),
      this.turns.length === 0 && whenEmpty,
      after);
  }
}

function turnView(turn, previous) {
  const moved = previous && turn.status !== "queued" && previous.state.stage !== turn.state.stage;
  return h("article.turn", { key: turn.message_id, "data-status": turn.status },
    (turn.text || turn.attachments.length > 0) && bubble("customer", turn.text, turn.at, turn.attachments),
    turn.reply && bubble(turn.author, turn.reply, turn.at),
    (!turn.reply || turn.status === "set_aside") && unanswered(turn),
    turn.undelivered && failed(turn, t("turn.undelivered"), turn.undelivered),
    turn.author === "agent" && turn.status === "answered" && evidence(turn),
    moved && h("p.event", null, t("turn.moved", { stage: named("stage", turn.state.stage) })));
}

function bubble(speaker, text, at, attachments = []) {
  return h("div.bubble", { "data-speaker": speaker },
    h("p.by", null, t(`speaker.${speaker}`), speaker !== "agent" && [" · ", time(at, clock)]),
    text && h("p.said", { dir: "auto" }, text),
    attachmentList(attachments));
}

function failed({ thread_id, message_id }, what, why) {
  async function retry() {
    await post(["threads", thread_id, "retry"], { message_id });
    announce(t("turn.retried"));
  }
  return h("p.outcome", null, badge(what, "bad"), " ", h("span.hint", null, why), " ",
    button(t("turn.retry"), action(retry), { class: "quiet" }));
}

function unanswered(turn) {
  if (turn.status === "set_aside") return failed(turn, t("turn.set_aside"), turn.usage.failure);
  if (turn.author === "staff" && turn.status === "silent") {
    return h("p.event", null, t("turn.taken_over"), " · ", time(turn.at, clock));
  }
  // An earlier message of a burst is read with the last, so it has no turn's tokens of its own.
  if (turn.status === "silent" && !turn.usage.tokens) return null;
  return h("p.outcome", null, badge(t(`turn.${turn.status}`)));
}

/** What the turn recalled, cited and cost. */
function evidence({ memories, documents, usage }) {
  const counts = [
    memories.length > 0 && t("turn.memories", { count: memories.length }),
    documents.length > 0 && t("turn.sources", { count: documents.length }),
    t("turn.tokens", { count: usage.tokens }),
    usage.fell_back && t("turn.fell_back"),
  ];
  const section = (title, hits) =>
    [h("h3", null, title), hits.length ? hitList(hits) : h("p.hint", null, t("turn.none"))];
  return h("details.evidence", null,
    h("summary", null, counts.filter(Boolean).join(" · ")),
    h("div", null,
      section(t("turn.recalled"), memories),
      section(t("turn.cited"), documents),
      h("h3", null, t("turn.cost")),
      h("p", null, t("turn.usage", usage), " ", usage.failure)));
}

export function hitList(hits) {
  return h("ul.hits", null,
    hits.map((hit) =>
      h("li", null,
        h("p.said", null, hit.text),
        h("p.hint", { title: hit.source },
          GENERATED_ID.test(hit.source) ? t("turn.earlier_message") : hit.source,
          hit.score > 0 && ` · ${t("turn.score", { score: hit.score })}`))));
}
