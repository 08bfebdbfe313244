// The console's words, from words/<code>/, and dates and numbers in the same language.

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

/** For a name that the server chose: its wording if there is one, else the name made readable. */
export function named(group, name) {
  return words.get(`${group}.${name}`) ?? name.replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());
}

/** A bundled flow's choice in words; any other value as it is stored. */
export const shown = (field, value) => words.get(`choice.${field}.${value}`) ?? value;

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
