// Where a customer stands: the stage, the values and what is missing.

import { h } from "./dom.js";
import { valueView } from "./files.js";
import { flowNamed } from "./labels.js";
import { named, t } from "./wording.js";

function valuesOf(state) {
  const values = state.collected.map((field) => [field, state.values[field]]);
  return state.customer ? [["customer", state.customer], ...values] : values;
}

/** Values that differ from those of the state `before` are marked. */
function valueList(flow, state, before = state) {
  const earlier = new Map(valuesOf(before));
  return h("dl.values", null,
    valuesOf(state).map(([field, value]) =>
      h("div", { key: field, "data-new": earlier.get(field) !== value },
        h("dt", null, named("field", field, flow)), h("dd", null, valueView(field, value, flow)))));
}

/** What the customer gave to staff, and is yet to confirm. */
export function offerPanel({ flow, offered, is_offered_later, handover }) {
  const when = is_offered_later ? "later" : handover ? "on_hand_back" : "asked";
  return Object.keys(offered).length === 0 ? "" : h("section.offer", { "aria-labelledby": "offer-title" },
    h("h3", { id: "offer-title" }, t("state.offered")),
    valueList(flow, { collected: Object.keys(offered), values: offered }),
    h("p.hint", null, t(`state.offered_${when}`)));
}

export function statePanel({ flow, state, missing = [] }, turns, ...links) {
  const stages = flowNamed(flow).stages.map(({ name }) => name);
  const position = stages.indexOf(state.stage);
  const tokens = turns.findLast((turn) => turn.usage.tokens)?.usage.tokens;
  return h("aside.state", { tabindex: 0, "aria-label": t("state.title") },
    h("h3", null, t("state.stage")),
    h("ol.steps", null,
      stages.map((stage, index) =>
        h("li", { "aria-current": index === position && "step", "data-done": index < position },
          named("stage", stage, flow)))),
    h("h3", null, t("state.collected")),
    valuesOf(state).length ? valueList(flow, state, turns.at(-2)?.state) : h("p.hint", null, t("state.nothing")),
    missing.length > 0 && [
      h("h3", null, t("state.missing")),
      h("ul.missing", null, missing.map((field) => h("li", null, named("field", field, flow)))),
    ],
    tokens && [h("h3", null, t("state.context")), h("p", null, t("turn.tokens", { count: tokens }))],
    h("div.links.stack", null, links));
}
