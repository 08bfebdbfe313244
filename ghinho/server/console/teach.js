// The one dialog in which an answer is taught: first written, then tried.

import { get, post } from "./api.js";
import { h, paint } from "./dom.js";
import { action, announce, failureText } from "./feedback.js";
import { LessonForm } from "./lesson-form.js";
import { Rehearsals } from "./rehearsals.js";
import { t } from "./wording.js";

const startOf = (path, query) => get(["desk", "teaching", ...path], query);

export const teachAfresh = () => new TeachDialog("new", { origin: { wordings: [] } });

export const teachFromGap = async ({ id }, answer) =>
  new TeachDialog(`gap ${id}`, await startOf(["gaps", id]), answer);

export const teachFromTurn = async ({ thread_id, message_id }) =>
  new TeachDialog(`turn ${thread_id} ${message_id}`, await startOf(["turns"], { thread_id, message_id }));

export const correctLesson = async ({ id }) => new TeachDialog(`lesson ${id}`, await startOf(["lessons", id]));

class TeachDialog {
  #element = h("dialog.teach", { "aria-labelledby": "teach-title" });
  #step; // {title(), render(), begin()}
  #failure = null;
  #taught = null; // {lessons, draft}, once something is saved

  constructor(key, start, answer) {
    Object.assign(this, { key: `teach ${key}`, origin: start.origin, wordings: [...start.origin.wordings] });
    this.#element.addEventListener("close", () => this.#element.remove());
    document.body.append(this.#element);
    this.#element.showModal();
    this.#go(new LessonForm(this, { ...start, answer }));
  }

  get hasTaught() {
    return this.#taught != null;
  }

  /** An event handler whose failure is shown in the dialog. */
  action(work) {
    const run = async (element) => {
      this.#failure = null;
      await work(element);
      this.draw();
    };
    return action(run, (failure) => this.fail(failure));
  }

  fail(failure) {
    this.#failure = failure;
    if (this.#element.open) this.draw();
    else if (failure.code !== "signed_out") announce(failureText(failure));
  }

  async save(draft) {
    const { lessons } = await post(["desk", "lessons"], { ...draft, origin: this.origin });
    this.#taught = { lessons, draft };
    if (!this.wordings.length) this.wordings.push(lessons[0].question);
    if (this.#element.open) this.showTaught();
    else announce(t("teach.saved"));
  }

  showTaught() {
    this.#go(new Rehearsals(this, this.#taught));
  }

  async correct({ id }) {
    const { lesson, others, origin } = await startOf(["lessons", id]);
    this.origin = { ...this.origin, askers: [...new Set([...(this.origin.askers ?? []), ...origin.askers])] };
    this.#go(new LessonForm(this, { lesson, others }));
  }

  addWording(question) {
    const { answer, as_is } = this.#taught.draft;
    this.#go(new LessonForm(this, { question, answer, published: as_is && answer, isAnotherWording: true }));
  }

  close() {
    this.#element.close();
  }

  #go(step) {
    this.#step = step;
    this.#failure = null;
    this.#element.replaceChildren();
    this.draw();
    step.begin(this.#element);
  }

  draw() {
    const failure = this.#failure;
    paint(this.#element,
      h("h2", { id: "teach-title", tabindex: -1 }, this.#step.title()),
      this.#step.render(h("div", { role: "alert" }, failure && h("p.notice.bad", null, failureText(failure)))));
  }
}
