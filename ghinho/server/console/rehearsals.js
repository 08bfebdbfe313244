// Seeing a lesson work: each wording is put to the agent, and what it replies is shown as it is.

import { post } from "./api.js";
import { h } from "./dom.js";
import { failureLine, gistOf, sourceOf } from "./evidence.js";
import { failureText } from "./feedback.js";
import { MAX_TEXT, badge, button, labelled } from "./parts.js";
import { canBePublished, offerAsIs, warningLines } from "./publishing.js";
import { t } from "./wording.js";

const TONES = { taught: "good", offered: "warn", other: "warn", missed: "bad", unasked: "bad" };

export class Rehearsals {
  #results = new Map(); // by wording: {result} or {failure}, and neither while it is being asked

  constructor(dialog, { lessons, draft }) {
    Object.assign(this, { dialog, lessons, draft, lesson: lessons[0] });
  }

  title = () => t("teach.title_saved");

  async begin(root) {
    root.querySelector("h2").focus();
    for (const text of [...this.dialog.wordings]) if (root.open) await this.#ask(text);
  }

  async #ask(text) {
    this.#results.set(text, {});
    this.dialog.draw();
    const asking = post(["desk", "lessons", this.lesson.id, "rehearsal"], { text });
    this.#results.set(text, await asking.then((result) => ({ result }), (failure) => ({ failure })));
    this.dialog.draw();
  }

  /** It does not wait for the reply, so another wording can be typed at once. */
  #askTyped(event) {
    event.preventDefault();
    const box = event.currentTarget.elements.wording;
    const text = box.value.trim();
    if (!text) return;
    if (!this.dialog.wordings.includes(text)) this.dialog.wordings.push(text);
    box.value = "";
    this.#ask(text);
  }

  render(alert) {
    const { dialog, lesson, lessons, draft } = this;
    const publish = () => dialog.save({ ...draft, as_is: true, corrects: lessons.map(({ id }) => id) });
    return h("div.stack", null,
      h("blockquote", null, h("strong.said", null, lesson.question), h("p.said", null, lesson.answer)),
      lesson.warnings.length > 0 && h("div.notice.warn.stack.tight", null,
        warningLines(lesson.warnings),
        !lesson.as_is && canBePublished(lesson.warnings) &&
          h("div.buttons", null, button(t("as_is.offer"), () => offerAsIs(lesson.warnings, publish)))),
      h("p.hint", null, t("rehearsal.about")),
      h("ul.items.rehearsals", { "aria-live": "polite" }, dialog.wordings.map((text) => this.#row(text))),
      h("form.inline", { onsubmit: (event) => this.#askTyped(event) },
        labelled(t("rehearsal.another"), h("input", { name: "wording", maxlength: MAX_TEXT, autocomplete: "off" })),
        h("button", null, t("rehearsal.ask"))),
      h("div.foot", null, alert,
        h("div.buttons.end", null,
          button(t("lessons.correct"), dialog.action(() => dialog.correct(lesson))),
          button(t("teach.done"), () => dialog.close(), { class: "primary" }))));
  }

  #row(text) {
    const { result, failure } = this.#results.get(text) ?? {};
    return h("li", { key: text, "data-outcome": result?.outcome },
      h("div.turn", null,
        h("div.bubble", { "data-speaker": "customer" }, h("p.said", { dir: "auto" }, text)),
        result && this.#outcome(text, result),
        failure && h("p.outcome", null, failureText(failure), " ", button(t("turn.retry"), () => this.#ask(text))),
        !(result || failure) && h("p.hint", null, t("rehearsal.asking"))));
  }

  #outcome(text, { outcome, reply, commands, documents, failure }) {
    const canHelp = !["taught", "unasked"].includes(outcome);
    const places = { gist: gistOf(commands), sources: [...new Set(documents.map(sourceOf))].join(", ") };
    return [
      reply && h("div.bubble", { "data-speaker": "agent" }, h("p.said", { dir: "auto" }, marked(reply, this.lesson))),
      h("p.result", null,
        badge(t(`rehearsal.${outcome}`), TONES[outcome]), " ",
        outcome !== "taught" && h("span.hint", null, t(`rehearsal.${outcome}_advice`, places))),
      failure && h("p.hint", null, failureLine("fell_back", failure)),
      canHelp && h("div.buttons", null, button(t("rehearsal.add_wording"), () => this.dialog.addWording(text))),
    ];
  }
}

/** A first reply also greets and asks, so the taught words are picked out. */
const marked = (reply, { answer }) =>
  reply.split(answer).flatMap((part, index) => (index ? [h("mark", null, answer), part] : part));
