// Writing a lesson: the question without anybody's personal details, and an answer typed or picked.

import { post } from "./api.js";
import { h } from "./dom.js";
import { MAX_TEXT, button, labelled } from "./parts.js";
import { drafts } from "./session.js";
import { named, t } from "./wording.js";

const PAUSE = 500; // after typing, before the wording is checked

export class LessonForm {
  #advice = null;
  #hits = null;
  #timer;
  #form;

  /** `start` is what the server offers to begin with. A `lesson` in it is the one being corrected. */
  constructor(dialog, start) {
    Object.assign(this, { dialog, picked: [], replies: [], cited: [], others: [] }, start);
  }

  title() {
    return t(this.lesson ? "teach.title_correct" : this.isAnotherWording ? "teach.title_wording" : "teach.title");
  }

  begin(root) {
    this.#form = root.querySelector("form");
    const { question, answer } = this.#form.elements;
    question.value = this.lesson?.question ?? this.question ?? this.dialog.wordings[0] ?? "";
    answer.value = this.lesson?.answer ?? this.answer ?? drafts.get(this.dialog.key) ?? "";
    (question.value && !this.isAnotherWording ? answer : question).focus();
    if (!question.value) return;
    this.#advise().then(() => answer.value || this.#search()).catch((failure) => this.dialog.fail(failure));
  }

  #typed() {
    const { question, answer } = this.#form.elements;
    return { question: question.value, answer: answer.value };
  }

  /** Advice on a wording that has changed since is dropped. */
  async #advise() {
    clearTimeout(this.#timer);
    const typed = this.#typed();
    const advice = await post(["desk", "teaching", "advice"], { ...typed, origin: this.dialog.origin });
    if (JSON.stringify(typed) !== JSON.stringify(this.#typed())) return;
    this.#advice = advice;
    this.dialog.draw();
  }

  async #search() {
    const query = this.#advice?.question || this.#typed().question;
    this.#hits = query.trim() ? (await post(["search"], { query })).items : [];
    this.dialog.draw();
  }

  #changed() {
    if (!this.lesson) drafts.set(this.dialog.key, this.#typed().answer);
    clearTimeout(this.#timer);
    // Saving checks again, and reports a failure.
    this.#timer = setTimeout(() => this.#form.isConnected && this.#advise().catch(() => {}), PAUSE);
  }

  #fill(texts) {
    for (const [name, text] of Object.entries(texts)) this.#form.elements[name].value = text;
    this.#form.elements.answer.focus();
    return this.#advise();
  }

  async #save() {
    const chosen = new FormData(this.#form);
    const typed = this.#typed();
    try {
      await this.dialog.save({
        ...typed,
        corrects: this.lesson ? [this.lesson.id, ...chosen.getAll("other").map(Number)] : [],
        with_details: chosen.has("with_details"),
        as_is: typed.answer === this.published,
      });
    } catch (failure) {
      if (failure.reason === "lesson_personal") await this.#advise();
      throw failure;
    }
    drafts.delete(this.dialog.key);
  }

  render(alert) {
    const { dialog, lesson } = this;
    const box = (name, rows) =>
      h("textarea", { name, rows, required: true, maxlength: MAX_TEXT, dir: "auto", oninput: () => this.#changed() });
    const replaced = this.#advice?.replaces;
    const leave = dialog.hasTaught
      ? button(t("teach.back"), () => dialog.showTaught())
      : button(t("common.cancel"), () => dialog.close());
    return h("form.stack", { onsubmit: dialog.action(() => this.#save()) },
      this.cited.map((each) =>
        h("div.notice.info.stack.tight", { key: each.id },
          h("p", null, t("teach.came_from")),
          h("div", null, h("strong.said", null, each.question), h("p.said", null, each.answer)),
          h("div.buttons", null, button(t("teach.correct_that"), dialog.action(() => dialog.correct(each)))))),
      h("div.question", null,
        labelled(t("teach.question"), box("question", 2)),
        h("p.hint", null, t(this.follows_up ? "teach.follows_up" : "teach.question_advice"))),
      labelled(t("teach.answer"), box("answer", 3)),
      h("div.advice", { role: "status" },
        this.#personal(),
        replaced && replaced.id !== lesson?.id &&
          h("p.notice.info", { key: "replaces" }, t("teach.replaces", { answer: replaced.answer }))),
      this.others.length > 0 && h("fieldset", null,
        h("legend", null, t("teach.others")),
        this.others.map(({ id, question }) =>
          h("label.check", { key: id },
            h("input", { type: "checkbox", name: "other", value: id, checked: true }), question))),
      !this.isAnotherWording && this.#suggestions(),
      h("div.foot", null, alert, h("div.buttons.end", null, leave, h("button.primary", null, t("teach.save")))));
  }

  #personal() {
    const { details = [], question, answer } = this.#advice ?? {};
    if (!details.length) return null;
    const typed = this.#typed();
    const proposed = Object.entries({ question, answer }).filter(([name, text]) => text !== typed[name]);
    return h("div.notice.warn.stack.tight", { key: "personal" },
      h("strong", null, t("teach.personal")),
      h("ul", null, details.map(({ field, text }) => h("li", null, `${named("field", field)}: ${text}`))),
      proposed.map(([name, text]) => h("blockquote.said", null, h("b", null, `${t(`teach.${name}`)}: `), text)),
      h("div.buttons", null,
        button(t("teach.use_proposal"), this.dialog.action(() => this.#fill(Object.fromEntries(proposed)))),
        h("label.check", null, h("input", { type: "checkbox", name: "with_details" }), t("teach.with_details"))));
  }

  #suggestions() {
    const all = [
      ...this.picked.map((text) => [t("teach.picked"), text]),
      ...this.replies.map(({ text, by }) => [t("teach.replied", { name: by || t("speaker.staff") }), text]),
      ...(this.#hits ?? []).map(({ text, source }) => [t("teach.passage", { source }), text]),
    ];
    const use = (text) => button(t("teach.use"), this.dialog.action(() => this.#fill({ answer: text })),
      { "aria-label": `${t("teach.use")}: ${text.slice(0, 80)}` });
    const search = () => this.#advise().then(() => this.#search());
    return h("section.suggestions", { "aria-labelledby": "suggestions-title" },
      h("div.buttons", null,
        h("h3", { id: "suggestions-title" }, t("teach.suggestions")),
        button(t("teach.search"), this.dialog.action(search), { class: "quiet" })),
      h("ul.items", null,
        all.map(([source, text]) =>
          h("li", null, h("div", null, h("p.hint", null, source), h("p.said.clamped", null, text)), use(text)))),
      this.#hits?.length === 0 && h("p.hint", null, t("teach.no_passages")));
  }
}
