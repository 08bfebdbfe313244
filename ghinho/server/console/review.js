// Approving or rejecting a case.

import { Failure, everything, get, post } from "./api.js";
import { h } from "./dom.js";
import { announce, ask } from "./feedback.js";
import { isFile } from "./files.js";
import { MAX_TEXT, button, labelled } from "./parts.js";
import { valueList, valuesOf } from "./state.js";
import { named, shown, t } from "./wording.js";

const casesOf = (customerId) => everything(["cases"], "id", { customer_id: customerId });

/** The cases that can be decided on a thread: those of the served flows that wait, or else the one just refused. */
export async function reviewable({ customer_id }, state) {
  const [cases, { stages }] = await Promise.all([casesOf(customer_id), get(["overview"])]);
  const latest = new Map(cases.map((each) => [each.flow, each]));
  const served = [...latest.values()].filter((each) => each.stage in stages);
  const waiting = served.filter((each) => each.status === "waiting");
  return waiting.length ? waiting : served.filter((each) => each.status === "rejected" && each.stage === state.stage);
}

export function reviewButtons(id, shownCase, isOneOfSeveral) {
  const { customer, ...values } = shownCase.values;
  const state = { customer, values, collected: Object.keys(values) };

  async function decide(decision) {
    const { id: case_id, version, customer_id } = shownCase;
    const now = (await casesOf(customer_id)).find((each) => each.id === case_id);
    if (now?.version !== version) throw new Failure("changed");
    await post(["threads", id, "review"], { ...decision, case_id, version });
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
              h("span", null, named("field", field),
                !isFile(value) && [" · ", h("span.hint", null, shown(field, value))])))),
        h("p.hint", null, t("review.reject_about")),
      ],
      confirm: t("review.reject"),
      danger: true,
      run: (form) => decide({ approve: false, reason: form.get("reason"), fields: form.getAll("fields") }),
    });

  return h("div.buttons", { key: shownCase.id },
    isOneOfSeveral && h("span", null, t("review.case", { id: String(shownCase.id), flow: shownCase.flow })),
    button(t("review.approve"), approve, { class: "primary" }),
    button(t("review.reject"), reject, { class: "danger" }));
}
