// Why a reply is what it is: what was understood, recalled and cited, and what went wrong.

import { h } from "./dom.js";
import { isFile } from "./files.js";
import { named, shown, t } from "./wording.js";

const GENERATED_ID = /^[0-9a-f]{32}$/; // of the message that a note was taken from
const NUMBERED = /^(lesson|note) \d+$|^(profile)$/;
const BACKGROUND = ["speak", "pick", "turn_to", "refer", "ask_back"]; // these say little beside the others

const valueText = (field, value) => (isFile(value) ? t("understood.a_file") : shown(field, value));

function commandText({ type, field, group, value, values = {}, flow, name, kind, wanted, ...rest }) {
  const variant = { small_talk: `.${kind}`, want_reminders: `.${wanted}` }[type] ?? "";
  return t(`understood.${type}${variant}`, {
    ...rest,
    field: (field ?? group) && named("field", field ?? group),
    fields: Object.keys(values).map((each) => named("field", each)).join(", "),
    value: value && valueText(field, value),
    flow: flow && named("flow", flow),
    tool: name && named("tool", name),
    kind: type === "remember" && named("kind", kind),
  });
}

/** In one line, leaving out what says little. */
export function gistOf(commands) {
  const telling = commands.filter(({ type }) => !BACKGROUND.includes(type));
  const said = new Set((telling.length ? telling : commands).map(commandText));
  return [...said].join(" · ") || t("understood.nothing");
}

/** `group` is set_aside, undelivered or fell_back. */
export function failureLine(group, { kind, code, destination, still_trying }) {
  const particulars = [destination, code && t("failure.code", { code })].filter(Boolean).join(", ");
  return [t(`failure.${group}.${kind}`), still_trying && t("failure.still_trying"), particulars && `(${particulars})`]
    .filter(Boolean).join(" ");
}

/** Under the last reply, it would open out of sight. */
function reveal({ currentTarget: { parentElement: details } }) {
  requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
}

export function evidence({ commands, memories, documents, taught, usage, failure }) {
  const lost = taught - documents.filter(({ source }) => NUMBERED.exec(source)?.[1] === "lesson").length;
  const summary = [
    commands && t("turn.read_as", { gist: gistOf(commands) }),
    memories.length > 0 && t("turn.memories", { count: memories.length }),
    documents.length + lost > 0 && t("turn.sources", { count: documents.length + lost }),
    t("turn.tokens", { count: usage.tokens }),
    usage.fell_back && t("turn.fell_back"),
  ];
  const hint = (key) => h("p.hint", null, t(key));
  return h("details.evidence", null,
    h("summary", { onclick: reveal }, summary.filter(Boolean).join(" · ")),
    h("div", null,
      h("h3", null, t("turn.understood")),
      commands?.length
        ? h("ul.understood", null, commands.map((each) => h("li", null, commandText(each))))
        : hint(commands ? "understood.nothing" : "understood.unrecorded"),
      h("h3", null, t("turn.recalled")),
      memories.length ? hitList(memories) : hint("turn.none"),
      h("h3", null, t("turn.cited")),
      documents.length > 0 && hitList(documents),
      lost > 0 ? hint("turn.lesson_gone") : documents.length === 0 && hint("turn.none"),
      h("h3", null, t("turn.cost")),
      h("p", null, t(usage.calls ? "turn.usage" : "turn.usage_unaided", usage)),
      failure && h("p", null, failureLine("fell_back", failure))));
}

export function sourceOf({ source }) {
  const [, numbered, profile] = NUMBERED.exec(source) ?? [];
  if (numbered ?? profile) return t(`source.${numbered ?? profile}`);
  return GENERATED_ID.test(source) ? t("source.message") : source;
}

function hitText({ text, source }) {
  const [, field, value] = (source === "profile" && text.match(/^(.+?): (.*)$/s)) || [];
  if (field) return `${named("field", field)}: ${valueText(field, value)}`;
  return text.replace(/^\[the customer's claim\]/, t("source.claim")) || t("source.replaced");
}

export const hitList = (hits) =>
  h("ul.hits", null,
    hits.map((hit) => h("li", null, h("p.said", null, hitText(hit)), h("p.hint", null, sourceOf(hit)))));
