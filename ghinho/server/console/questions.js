// Questions that nothing answered, and the answers taught so far.

import { Listing, post, remove } from "./api.js";
import { h } from "./dom.js";
import { action, announce } from "./feedback.js";
import { badge, button, card, empty, pageHead, removeButton, showMore, time } from "./parts.js";
import { asIsBadge } from "./publishing.js";
import { may } from "./session.js";
import { correctLesson, teachAfresh, teachFromGap } from "./teach.js";
import { t } from "./wording.js";

export function questionsView() {
  const gaps = new Listing(["gaps"], "id");
  const lessons = new Listing(["desk", "lessons"], "id");
  return {
    every: 15_000, // the server groups the questions by meaning on each request
    title: () => t("nav.questions"),
    load: () => Promise.all([gaps.load(), lessons.load()]),
    render: () =>
      h("div.page", { key: "questions" },
        pageHead(t("nav.questions"), t(may("reviewer") ? "questions.about" : "questions.read_only"),
          may("reviewer") && button(t("teach.afresh"), teachAfresh)),
        h("div.columns", null,
          card("gaps", t("gaps.title"),
            h("ul.items", null, gaps.items.map(gapRow)),
            gaps.items.length === 0 && empty(t("gaps.none"), t("gaps.none_advice")),
            showMore(gaps)),
          card("lessons", t("lessons.title"),
            h("ul.items", null, lessons.items.map(lessonRow)),
            lessons.items.length === 0 && h("p.hint", null, t("lessons.none")),
            showMore(lessons)))),
  };
}

const about = (key, subject, work, attributes) =>
  button(t(key), action(work), { "aria-label": `${t(key)}: ${subject.slice(0, 80)}`, ...attributes });

function gapRow(gap) {
  const others = gap.examples.filter((wording) => wording !== gap.question);
  const [picked] = gap.picked;
  return h("li", { key: gap.id },
    h("div.stack.tight", null,
      h("h3.said", null, gap.question),
      h("p.tags", null, badge(t("gaps.asked", { count: gap.count }), "warn"), h("span.hint", null, time(gap.at))),
      others.length > 0 && h("p.hint", null, t("gaps.also", { wordings: others.join(" · ") })),
      picked && h("div.picked", null, h("p.hint", null, t("gaps.picked")), h("p.said.clamped", null, picked)),
      may("reviewer") && h("div.buttons", null,
        about("teach.button", gap.question, () => teachFromGap(gap, picked), { class: "primary" }),
        removeButton("dismiss_gap", gap.question, () => remove(["gaps", gap.id])))));
}

function lessonRow(lesson) {
  const keep = () => post(["desk", "lessons", lesson.id, "keep"]).then(() => announce(t("lessons.kept")));
  return h("li", { key: lesson.id },
    h("div.stack.tight", null,
      h("div", null, h("h3.said", null, lesson.question), h("p.said", null, lesson.answer)),
      lesson.to_check && h("p.notice.warn", null, t("lessons.to_check")),
      h("div.buttons", null,
        h("p.hint.when", null, time(lesson.at), asIsBadge(lesson)),
        may("reviewer") && [
          lesson.to_check && about("lessons.keep", lesson.question, keep, { class: "quiet", key: "keep" }),
          about("lessons.correct", lesson.question, () => correctLesson(lesson), { class: "quiet", key: "correct" }),
          removeButton("withdraw_lesson", lesson.question, () => remove(["lessons", lesson.id])),
        ])));
}
