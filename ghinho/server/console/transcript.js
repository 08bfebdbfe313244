// A thread's turns: the last ones at first, earlier ones on request, and after that only those that change.

import { get, post } from "./api.js";
import { h } from "./dom.js";
import { evidence, failureLine } from "./evidence.js";
import { action, announce } from "./feedback.js";
import { attachmentList } from "./files.js";
import { badge, button, time } from "./parts.js";
import { screen } from "./screen.js";
import { may } from "./session.js";
import { teachFromTurn } from "./teach.js";
import { clock, named, t } from "./wording.js";

const AT_ONCE = 100; // turns that one request may name
const TEACHABLE = ["ask", "tell", "show_topic", "need_staff", "unclear"]; // a lesson can answer such a message

export class Transcript {
  turns = [];
  #earlier = 0; // how many turns come before these

  constructor(threadId) {
    this.threadId = threadId;
    this.path = ["desk", "transcripts", threadId];
  }

  async load() {
    if (this.turns.length === 0) return this.#loadBefore();
    const first = this.turns[0].number;
    const revisions = await get([...this.path, "revisions"], { first });
    const held = new Map(this.turns.map((turn) => [String(turn.number), turn.revision]));
    const due = Object.keys(revisions).filter((number) => revisions[number] !== held.get(number));
    const fresh = [];
    for (let start = 0; start < due.length; start += AT_ONCE) {
      fresh.push(...(await get([...this.path, "turns"], { numbers: due.slice(start, start + AT_ONCE).join() })).items);
    }
    if (!(first in revisions)) this.#earlier = 0; // turns are purged oldest first
    this.turns = this.turns.filter(({ number }) => number < first || number in revisions);
    this.#add(fresh);
  }

  async #loadBefore(before) {
    const { items, earlier } = await get(this.path, { before });
    this.#earlier = earlier;
    this.#add(items);
  }

  #add(turns) {
    const byNumber = new Map([...this.turns, ...turns].map((turn) => [turn.number, turn]));
    this.turns = [...byNumber.values()].sort((one, other) => one.number - other.number);
  }

  async #showEarlier(box) {
    await this.#loadBefore(this.turns[0].number);
    const fromEnd = box.scrollHeight - box.scrollTop;
    screen.draw();
    box.scrollTop = box.scrollHeight - fromEnd;
  }

  render(whenEmpty, ...after) {
    const showEarlier = action((element) => this.#showEarlier(element.closest(".transcript")));
    return h("div.transcript", { role: "log", tabindex: 0, "aria-label": t("thread.transcript"), "data-follow": true },
      this.#earlier > 0 && button(t("thread.earlier", { count: this.#earlier }), showEarlier, { class: "more" }),
      this.turns.map((turn, index) => turnView(turn, this.turns[index - 1])),
      this.turns.length === 0 && whenEmpty,
      after);
  }
}

function turnView(turn, previous) {
  const moved = previous && turn.status !== "queued" && previous.state.stage !== turn.state.stage;
  const isStaffs = turn.action?.type === "reply";
  return h("article.turn", { key: turn.message_id, "data-status": turn.status },
    (turn.text || turn.attachments.length > 0) &&
      bubble("customer", [t("speaker.customer"), " · ", time(turn.at, clock)], turn.text, turn.attachments),
    turn.action && !isStaffs && deed(turn),
    turn.retried_by != null && h("p.event", null, t("turn.retried_by", { name: who(turn.retried_by) })),
    turn.reply && (isStaffs
      ? bubble("staff", [who(turn.by), " · ", time(turn.at, clock)], turn.reply)
      : bubble("agent", t("speaker.agent"), turn.reply)),
    (!turn.reply || turn.status === "set_aside") && unanswered(turn),
    turn.undelivered && failed(turn, "undelivered", turn.undelivered),
    turn.author === "agent" && turn.status === "answered" && h("div.about", null, evidence(turn), teachButton(turn)),
    moved && h("p.event", null, t("turn.moved", { stage: named("stage", turn.state.stage) })));
}

const who = (name) => name || t("speaker.staff");

function bubble(speaker, by, text, attachments = []) {
  return h("div.bubble", { "data-speaker": speaker },
    h("p.by", null, by), text && h("p.said", { dir: "auto" }, text), attachmentList(attachments));
}

/** What a staff member did, other than write. */
function deed({ action: { type, approve, fields = [] }, by, at, status }) {
  const decision = approve ? "approved" : fields.length ? "asked_again" : "rejected";
  const places = { name: who(by), fields: fields.map((field) => named("field", field)).join(", ") };
  const isDone = !["queued", "set_aside"].includes(status);
  return isDone && h("p.event", null,
    h("span", null, t(`deed.${type === "review" ? decision : type}`, places), " · ", time(at, clock)));
}

function teachButton(turn) {
  if (!(may("reviewer") && turn.text)) return null;
  const isLikely = !turn.commands?.length || turn.commands.some(({ type }) => TEACHABLE.includes(type));
  const label = t(turn.taught ? "teach.correct_reply" : "teach.from_reply");
  return button(label, action(() => teachFromTurn(turn)),
    { class: isLikely ? "quiet" : "quiet seldom", "aria-label": `${label}: ${turn.text.slice(0, 80)}` });
}

function failed({ thread_id, message_id }, group, failure) {
  async function retry() {
    await post(["threads", thread_id, "retry"], { message_id });
    announce(t("turn.retried"));
  }
  return h("p.outcome", null, badge(t(`turn.${group}`), "bad"), " ", h("span.hint", null, failureLine(group, failure)),
    " ", button(t("turn.retry"), action(retry), { class: "quiet" }));
}

function unanswered(turn) {
  if (turn.status === "set_aside") return failed(turn, "set_aside", turn.failure);
  // An earlier message of a burst is read with the last, so it has no turn's tokens of its own.
  if (turn.status === "silent" && (turn.action || !turn.usage.tokens)) return null;
  return h("p.outcome", null, badge(t(`turn.${turn.status}`)));
}
