// Approving or rejecting a case. A dialog decides the case as it was shown when it opened, and no newer one.

import { Failure, post } from "./api.js";
import { decision, fieldList, offerWarning, valueRows, valueText } from "./changes.js";
import { h } from "./dom.js";
import { announce, ask } from "./feedback.js";
import { button, draftBox, labelled } from "./parts.js";
import { drafts, randomId } from "./session.js";
import { language, named, t } from "./wording.js";

const UNSURE = ["offline", "unavailable", "internal", "other"]; // the decision may have been stored all the same

/** `events.sending(id, shown)` comes before each request, and `events.refused(shown)` once the case proves stale. */
export function decisionButtons(shown, events) {
  const isRejected = shown.status === "rejected";
  return h("div.buttons.verdict", { key: shown.status },
    button(t(isRejected ? "review.approve_anyway" : "review.approve"), () => approve(shown, events),
      { key: "approve", class: !isRejected && "primary" }),
    button(t(isRejected ? "review.ask_again" : "review.reject"), () => reject(shown, events),
      { key: "reject", class: "danger" }));
}

/** Sends a dialog's decision under one id, so that pressing again cannot repeat it. Resolves to whether it was made. */
function sender(shown, events) {
  let id = randomId();
  let guarded = null;
  return async (made) => {
    events.sending(id, shown);
    try {
      await post(["desk", "cases", shown.id, "decision"], { id, version: shown.version, guarded, ...made });
      return true;
    } catch (failure) {
      if (failure.reason === "reason_guarded") guarded = failure.places.text;
      if (failure.reason === "decision_failed") id = randomId();
      if (UNSURE.includes(failure.code)) throw new Failure("offline", { reason: "decision_unsure" });
      if (failure.reason !== "case_changed") throw failure;
      document.querySelector("dialog[open]")?.close();
      await events.refused(shown);
      return false;
    }
  };
}

function approve(shown, events) {
  const send = sender(shown, events);
  ask({
    title: t("review.approve_title"),
    body: [
      h("div.stack", { tabindex: -1, autofocus: true }, // or a long dialog would open scrolled past its warnings
        offerWarning(shown), warnings(shown),
        valueRows(shown.flow, shown.values.map(({ field, value }) => [field, value]))),
      h("p.hint", null, t("review.approve_about")),
    ],
    confirm: t(shown.status === "rejected" ? "review.approve_anyway" : "review.approve"),
    run: async () => (await send({ approve: true, offered: shown.offered })) && announce(t("review.approved")),
  });
}

/** A rejection that no approval has followed, and what was asked for again in vain. */
function warnings({ flow, decisions, changes }) {
  const warning = (text, about) => h("div.happened.stack.tight", null, h("strong", null, text), decision(flow, about));
  const verdict = decisions.findLast(({ outcome }) => outcome !== "asked_again");
  const inVain = (key, test) => {
    const fields = changes.filter(test).map((each) => each.field);
    return fields.length > 0 && warning(t(key, { fields: fieldList(flow, fields) }), decisions.at(-1));
  };
  return [
    verdict?.outcome === "rejected" && warning(t("review.warn_rejected"), verdict),
    inVain("review.warn_same", (each) => each.old === each.new && !each.is_withheld),
    inVain("review.warn_withheld", (each) => each.is_withheld),
  ];
}

function reject(shown, events) {
  const { choices } = shown;
  const send = sender(shown, events);
  const key = `reason ${shown.id}`;
  const isRejected = shown.status === "rejected";
  const outcome = h("div.notice.info.stack.tight", { role: "status" }, consequences(shown, []));

  function onchange({ target, currentTarget }) {
    const boxes = [...currentTarget.elements];
    const members = (group) => boxes.filter((box) => box.dataset.group === group);
    if (!target.name) for (const box of members(target.value)) box.checked = target.checked;
    for (const box of boxes.filter((each) => !each.name)) box.checked = members(box.value).every((it) => it.checked);
    outcome.replaceChildren(...consequences(shown, boxes.filter((it) => it.name && it.checked).map((it) => it.value)));
  }

  async function run(form) {
    const fields = form.getAll("fields");
    if (!form.get("reason").trim()) throw new Failure("invalid", { reason: "reason_empty" });
    if (isRejected && !fields.length) throw new Failure("invalid", { reason: "nothing_ticked" });
    if (!(await send({ approve: false, reason: form.get("reason"), fields }))) return;
    drafts.delete(key);
    announce(t(fields.length ? "review.sent_back" : "review.rejected"));
  }

  ask({
    title: t(isRejected ? "review.ask_again_title" : "review.reject_title"),
    body: [
      labelled(t("review.reason"), draftBox("textarea", key, { name: "reason", rows: 2 })),
      h("fieldset.choices", { onchange },
        h("legend", null, t("review.fields")), choices.map((choice) => checkbox(shown, choice))),
    ],
    outcome,
    confirm: t(isRejected ? "review.ask_again" : "review.reject"),
    danger: true,
    run,
  });
}

/** A group's box only ticks its members. */
function checkbox({ flow, values }, { field, group, is_group, labels = {} }) {
  const value = values.find((each) => each.field === field)?.value;
  const about = is_group ? t("review.whole_group") : value == null ? t("review.skipped") : valueText(flow, field, value);
  const label = labels[language()] ?? Object.values(labels)[0] ?? named("field", field, flow);
  return h("label.check", { "data-member": Boolean(group) },
    h("input", { type: "checkbox", name: !is_group && "fields", value: field, "data-group": group }),
    h("span", null, label, " · ", h("span.hint", null, about)));
}

/** What the customer will be asked if these are ticked. */
function consequences({ flow, choices, values, status, is_repeatable }, ticked) {
  if (!ticked.length) {
    const key = status === "rejected" ? "error.nothing_ticked" : is_repeatable ? "review.for_good" : "review.stands";
    return [h("p", null, t(key))];
  }
  const asked = [...new Set(choices.filter(({ field }) => ticked.includes(field)).flatMap(({ asks }) => asks))];
  const derived = values.filter(({ source }) => asked.includes(source));
  return [
    h("strong", null, t("review.will_ask", { fields: fieldList(flow, asked) })),
    ...derived.map(({ field, source }) =>
      h("p", null, t("review.derived", { field: named("field", field, flow), source: named("field", source, flow) }))),
  ];
}
