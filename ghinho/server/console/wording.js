// The console's words, from words/<code>/, and dates and numbers in the same language.

import { fieldNamed, flowNamed, stageNamed } from "./labels.js";

export const LANGUAGES = { en: "English", vi: "Tiếng Việt" };

const PARTS = ["frame", "flows", "inbox", "conversation", "review", "customer", "teaching", "overview", "team"];
const CHOICE = "ghinho.language";
const UNITS = [["day", 86_400], ["hour", 3_600], ["minute", 60]];
let words, formats;

export const language = () => document.documentElement.lang;

export function loadPreferredLanguage() {
  const wanted = [localStorage.getItem(CHOICE), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return load(wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en");
}

export async function chooseLanguage(code) {
  await load(code);
  localStorage.setItem(CHOICE, code);
}

async function load(code) {
  const parts = await Promise.all(PARTS.map(async (part) => (await fetch(`words/${code}/${part}.json`)).json()));
  words = new Map(parts.flatMap(Object.entries));
  formats = {
    number: new Intl.NumberFormat(code, { maximumFractionDigits: 2 }),
    amount: new Intl.NumberFormat(code, { maximumFractionDigits: 20, useGrouping: "min2" }),
    day: new Intl.DateTimeFormat(code, { dateStyle: "medium", timeZone: "UTC" }),
    plural: new Intl.PluralRules(code),
    date: new Intl.DateTimeFormat(code, { dateStyle: "medium", timeStyle: "short" }),
    time: new Intl.DateTimeFormat(code, { timeStyle: "short" }),
    ago: new Intl.RelativeTimeFormat(code, { style: "short" }),
  };
  document.documentElement.lang = code;
}

/** The wording of `key` with its {places} filled. With a `count`, a plural form such as `key.one` comes first. */
export function t(key, values = {}) {
  const text = ("count" in values && words.get(`${key}.${formats.plural.select(values.count)}`)) || words.get(key);
  if (!text) console.error(`words/${language()} has no "${key}"`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, place) =>
    typeof values[place] === "number" ? number(values[place]) : values[place],
  );
}

const readable = (name) => name.replace(/[_.]/g, " ").replace(/^./u, (first) => first.toUpperCase());

/** A name that the server chose, in words. For a field, stage or flow, the served flows' own labels count too. */
export function named(group, name, flow) {
  const word = words.get(`${group}.${name}`);
  if (group === "field") return fieldLabel(fieldNamed(name, flow), word) ?? readable(name);
  if (group === "stage") return word ?? stageLabel(stageNamed(name, flow)) ?? readable(name);
  if (group === "flow") return flowNamed(name)?.label ?? readable(name);
  return word ?? readable(name);
}

/** A customer's id, or for one that the server or a channel made up, its end. */
export function shortId(id) {
  const [, end] = id.match(/^(?:visitor-|[\w-]+:)[0-9a-f]{12,}([0-9a-f]{4})$/) ?? [];
  return end ? t("customer.visitor", { end }) : id;
}

/** The names in a group that have wording. */
export const namesIn = (group) =>
  [...words.keys()].filter((key) => key.startsWith(`${group}.`)).map((key) => key.slice(group.length + 1));

const fieldLabel = (field, word) => (field?.is_own ? field.label : (word ?? field?.label));

function stageLabel(stage) {
  return stage && t(`stage_kind.${stage.kind}`) + (stage.of > 1 ? ` (${stage.place}/${stage.of})` : "");
}

/** A stored value as people write it: a choice in words, an amount with its unit, a day. Others stay as they are. */
export function shown(name, value, flow) {
  const { type, unit, choices = [] } = fieldNamed(name, flow) ?? {};
  if (type === "date" && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value))) {
    return formats.day.format(new Date(value));
  }
  if (type === "number" && /^-?\d+(\.\d+)?$/.test(value)) {
    return `${formats.amount.format(value)}${unit.length > 1 ? " " : ""}${unit}`;
  }
  return new Map(choices).get(value) ?? words.get(`choice.${name}.${value}`) ?? value;
}

/** By its own reason if that has wording, else by its kind. */
export function explain({ code, reason, places = {} }) {
  const key = [`error.${reason}`, `error.${code}`].find((each) => words.has(each)) ?? "error.other";
  return t(key, { ...places, field: places.field && named("field", places.field) });
}

export const number = (value) => formats.number.format(value);

export const dateAndTime = (at) => formats.date.format(new Date(at));

export function clock(at) {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return isToday ? formats.time.format(new Date(at)) : dateAndTime(at);
}

export function ago(at) {
  const seconds = (Date.now() - new Date(at)) / 1000;
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  return unit ? formats.ago.format(-Math.floor(seconds / length), unit) : t("common.now");
}
