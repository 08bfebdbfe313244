// A customer's values with their history, and changing one.

import { Failure, post } from "./api.js";
import { h } from "./dom.js";
import { announce, ask } from "./feedback.js";
import { isFile, valueView } from "./files.js";
import { button, card, labelled, time } from "./parts.js";
import { may } from "./session.js";
import { clock, language, named, shown, t } from "./wording.js";

export const valuesCard = (path, fields) =>
  card("values", t("values.title"), h("ul.items", null, fields.map((field) => valueRow(path, field))));

function origin(fact) {
  const from = fact.by ? t("origin.staff", { name: fact.by }) : t(`origin.${fact.origin}`);
  return h("span.hint", null, from, " · ", time(fact.at, clock));
}

function valueRow(path, field) {
  const { name, current, earlier } = field;
  const label = named("field", name);
  const verb = t(field.is_file ? "values.clear" : "values.edit");
  const old = (fact) => h("s", null, isFile(fact.value) ? t("file.earlier") : shown(name, fact.value));
  return h("li.value", { key: name },
    h("span.name", null, label),
    h("div", null,
      current
        ? [h("p.said", null, valueView(name, current.value)), origin(current)]
        : h("p.hint", null, t("values.unset")),
      earlier.length > 0 && h("details", null,
        h("summary", null, t("values.earlier", { count: earlier.length })),
        h("ul", null, earlier.map((fact) => h("li", null, h("p.said", null, old(fact)), origin(fact)))))),
    may("reviewer") && field.editable && (current || !field.is_file) &&
      button(verb, () => edit(path, field), { class: "quiet", "aria-label": `${verb}: ${label}` }));
}

function control({ name, current, choices, is_file }) {
  const label = named("field", name);
  if (is_file) return [h("blockquote", null, label), h("p", null, t("values.clear_about"))];
  const option = (value, words) =>
    h("label.check", null,
      h("input", { type: "radio", name: "wanted", value, checked: value === (current?.value ?? "") }), words);
  if (choices.length) {
    return h("fieldset", null,
      h("legend", null, label), choices.map((each) => option(each, shown(name, each))), option("", t("values.unset")));
  }
  return [
    labelled(label, h("input", { name: "wanted", value: current?.value, autocomplete: "off" })),
    h("p.hint", null, t("values.edit_about")),
  ];
}

function edit(path, field) {
  const { name } = field;
  let seen = field.current?.value ?? null;

  /** Once staff have been shown the newer value, saving again replaces it. */
  function showNewer(failure) {
    if (failure.reason !== "value_changed") throw failure;
    seen = failure.places.now;
    const reason = seen == null ? "value_cleared" : isFile(seen) ? "value_replaced" : failure.reason;
    throw new Failure(failure.code, { reason, places: { now: seen && shown(name, seen) } });
  }

  ask({
    title: t("values.edit_title"),
    body: control(field),
    confirm: t(field.is_file ? "values.clear" : "values.save"),
    danger: field.is_file,
    async run(form) {
      const typed = form.get("wanted")?.trim() || null;
      const change = { field: name, value: typed, seen, language: language() };
      const { value } = await post([...path, "values"], change).catch(showNewer);
      const said = value === seen ? "unchanged" : value === typed ? "saved" : "saved_as";
      announce(t(`values.${said}`, { value: value && shown(name, value) }));
    },
  });
}
