// A thread's turns: reading them page by page, and showing the latest.

import { get } from "./api.js";
import { h } from "./dom.js";
import { badge, button, time } from "./parts.js";
import { screen } from "./screen.js";
import { clock, named, t } from "./wording.js";

const SHOWN = 30;
const PAGE = 100;
const GENERATED_ID = /^[0-9a-f]{32}$/; // of the message that a note was taken from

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
      const unbroken = settled.count === turns.length && items.every((turn) => turn.status !== "queued");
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
    turn.text && bubble("customer", turn.text, turn.at),
    turn.reply && bubble(turn.author, turn.reply, turn.at),
    (!turn.reply || turn.status === "set_aside") && unanswered(turn),
    turn.author === "agent" && turn.status === "answered" && evidence(turn),
    moved && h("p.event", null, t("turn.moved", { stage: named("stage", turn.state.stage) })));
}

function bubble(speaker, text, at) {
  return h("div.bubble", { "data-speaker": speaker },
    h("p.by", null, t(`speaker.${speaker}`), speaker !== "agent" && [" · ", time(at, clock)]),
    h("p.said", { dir: "auto" }, text));
}

function unanswered(turn) {
  if (turn.status === "set_aside") {
    return h("p.outcome", null, badge(t("turn.set_aside"), "bad"), " ", h("span.hint", null, turn.usage.failure));
  }
  if (turn.author === "staff" && turn.status === "silent") {
    return h("p.event", null, t("turn.taken_over"), " · ", time(turn.at, clock));
  }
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
