// Approving or rejecting a case.

import { Failure, get, post } from "./api.js";
import { h } from "./dom.js";
import { announce, ask } from "./feedback.js";
import { MAX_TEXT, button, labelled } from "./parts.js";
import { valueList, valuesOf } from "./state.js";
import { named, shown, t } from "./wording.js";

/** The stages that have asked for a review. A case in one can be decided even while it is with staff, or refused. */
export async function reviewStages() {
  const { items } = await get(["events"], { types: "review", limit: 100 });
  return new Set(items.map((event) => event.data.stage));
}

export function reviewButtons(id, state) {
  async function decide(decision) {
    const now = await get(["threads", id]);
    if (JSON.stringify(valuesOf(now)) !== JSON.stringify(valuesOf(state))) throw new Failure("changed");
    await post(["threads", id, "review"], { ...decision, seen: Object.fromEntries(valuesOf(state)) });
    announce(t(decision.approve ? "review.approved" : "review.rejected"));
  }

  const approve = () =>
    ask({
      title: t("review.approve_title"),
      body: [valueList(state), h("p.hint", null, t("review.approve_about"))],
      confirm: t("review.approve"),
      run: () => decide({ approve: true }),
    });

  const reject = () =>
    ask({
      title: t("review.reject_title"),
      body: [
        labelled(t("review.reason"), h("textarea", { name: "reason", rows: 2, required: true, maxlength: MAX_TEXT })),
        h("fieldset", null,
          h("legend", null, t("review.fields")),
          valuesOf(state).map(([field, value]) =>
            h("label.check", null,
              h("input", { type: "checkbox", name: "fields", value: field }),
              h("span", null, named("field", field), " · ", h("span.hint", null, shown(field, value)))))),
        h("p.hint", null, t("review.reject_about")),
      ],
      confirm: t("review.reject"),
      danger: true,
      run: (form) => decide({ approve: false, reason: form.get("reason"), fields: form.getAll("fields") }),
    });

  return h("div.buttons", null,
    button(t("review.approve"), approve, { class: "primary" }),
    button(t("review.reject"), reject, { class: "danger" }));
}
