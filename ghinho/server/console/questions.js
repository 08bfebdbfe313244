// Questions that nothing answered, each with a box to teach the answer, and the answers taught so far.

import { Listing, post, remove } from "./api.js";
import { h } from "./dom.js";
import { action, announce } from "./feedback.js";
import { badge, card, clearDraft, draftBox, empty, labelled, pageHead, removeButton, showMore, time } from "./parts.js";
import { asIsBadge, canBePublished, offerAsIs } from "./publishing.js";
import { t } from "./wording.js";

export function questionsView() {
  const gaps = new Listing(["gaps"], "id");
  const lessons = new Listing(["lessons"], "id");
  return {
    every: 15_000, // the server groups the questions by meaning on each request
    title: () => t("nav.questions"),
    load: () => Promise.all([gaps.load(), lessons.load()]),
    render: () =>
      h("div.page", { key: "questions" },
        pageHead(t("nav.questions"), t("questions.about")),
        h("div.columns", null,
          card("gaps", t("gaps.title"),
            h("ul.items", null, gaps.items.map(gapRow)),
            gaps.items.length === 0 && empty(t("gaps.none"), t("gaps.none_advice")),
            showMore(gaps)),
          h("div.stack", null,
            card("teach", t("teach.title"),
              h("form.stack", { onsubmit: teaching() },
                labelled(t("teach.question"), draftBox("input", "question", { name: "question" })),
                labelled(t("teach.answer"), draftBox("textarea", "answer", { name: "answer", rows: 2 })),
                h("div.buttons", null, h("button", null, t("teach.button"))))),
            card("lessons", t("lessons.title"),
              h("ul.items", null, lessons.items.map(lessonRow)),
              lessons.items.length === 0 && h("p.hint", null, t("lessons.none")),
              showMore(lessons))))),
  };
}

/** With no `asked`, the form has a box for the question too. */
function teaching(asked) {
  return action(async ({ elements: { question, answer } }) => {
    await teach(asked ?? question.value, answer.value);
    for (const box of [question, answer]) if (box) clearDraft(box);
  });
}

async function teach(question, answer) {
  const { warnings } = await post(["lessons"], { question, answer });
  const publish = () => post(["lessons"], { question, answer, as_is: true }).then(() => announce(t("as_is.done")));
  if (canBePublished(warnings)) offerAsIs(warnings, publish);
  else announce(t(warnings.length ? "teach.without_card" : "teach.done"));
}

function gapRow(gap) {
  const others = gap.examples.filter((wording) => wording !== gap.question);
  const label = `${t("teach.answer")}: ${gap.question}`;
  return h("li", { key: gap.id },
    h("form.stack.tight", { onsubmit: teaching(gap.question) },
      h("h3.said", null, gap.question),
      h("p.tags", null, badge(t("gaps.asked", { count: gap.count }), "warn"), h("span.hint", null, time(gap.at))),
      others.length > 0 && h("p.hint", null, t("gaps.also", { wordings: others.join(" · ") })),
      gap.picked.map((answer) =>
        h("div.stack.tight", { key: answer },
          h("p.hint", null, t("gaps.picked")),
          h("p.said", null, answer),
          h("div.buttons", null,
            h("button", { type: "button", onclick: action(() => teach(gap.question, answer)) }, t("gaps.teach_picked"))))),
      draftBox("textarea", `gap ${gap.id}`,
        { name: "answer", rows: 2, placeholder: t("teach.answer"), "aria-label": label }),
      h("div.buttons", null,
        h("button.primary", null, t("teach.button")),
        removeButton("dismiss_gap", gap.question, () => remove(["gaps", gap.id])))));
}

function lessonRow(lesson) {
  return h("li", { key: lesson.id },
    h("div", null,
      h("h3.said", null, lesson.question), h("p.said", null, lesson.answer),
      h("p.hint", null, time(lesson.at), asIsBadge(lesson))),
    removeButton("withdraw_lesson", lesson.question, () => remove(["lessons", lesson.id])));
}
