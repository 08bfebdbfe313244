// Charts of how the flows and the answers are doing.

import { link } from "./address.js";
import { get } from "./api.js";
import { bars, columns, figures } from "./charts.js";
import { h } from "./dom.js";
import { action } from "./feedback.js";
import { button, card, pageHead } from "./parts.js";
import { clock, language, named, number, t } from "./wording.js";

const PERIODS = [7, 30, 90];
const FRESH = 5 * 60_000; // counting is too costly to repeat whenever something changes
const STOPS = ["open", "waiting", "rejected", "withdrawn"];
const UNITS = [["day", 86_400], ["hour", 3_600], ["minute", 60], ["second", 1]];

const sum = (counts) => counts.reduce((total, count) => total + count, 0);
const about = (key) => h("p.hint", null, t(key));
const nothing = (key) => h("p.nothing", null, t(key));

export function overviewView(values) {
  const days = PERIODS.find((each) => String(each) === values.days) ?? 30;
  let counted;
  let countedAt = 0;

  async function load() {
    if (Date.now() - countedAt < FRESH) return;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    counted = await get(["desk", "overview"], { days, zone, offset: -new Date().getTimezoneOffset() });
    countedAt = Date.now();
  }

  function recount() {
    countedAt = 0;
    return load();
  }

  function render() {
    const period = (count) =>
      h("a.chip", { href: link("overview", { days: count }), "aria-current": count === days && "true" },
        t("overview.days", { count }));
    return h("div.page.overview", null,
      pageHead(t("nav.overview"), t("overview.about", { since: day(counted.days[0]), at: clock(counted.at) }),
        h("div.buttons", null,
          h("nav.buttons", { "aria-label": t("overview.period") }, PERIODS.map(period)),
          button(t("overview.recount"), action(recount), { class: "quiet" }))),
      h("div.stack", null,
        counted.flows.map((flow, index) =>
          h("div.stack", { key: flow.name },
            h("div.columns", null, funnel(flow, index), stuck(flow, index)),
            completions(flow, index, counted.days))),
        h("div.columns", null, questions(counted.questions), handovers(counted.handovers))));
  }

  return { title: () => t("nav.overview"), load, render };
}

function day(date) {
  return new Intl.DateTimeFormat(language(), { day: "numeric", month: "short", timeZone: "UTC" }).format(new Date(date));
}

/** In its two largest units. */
function duration(seconds) {
  if (seconds == null) return "–";
  const say = (count, unit) => new Intl.NumberFormat(language(), { style: "unit", unit }).format(Math.floor(count));
  const index = UNITS.findIndex(([, length]) => seconds >= length || length === 1);
  const [[unit, length], [lesser, shorter] = []] = UNITS.slice(index);
  const rest = lesser ? (seconds % length) / shorter : 0;
  return [say(seconds / length, unit), rest >= 1 && say(rest, lesser)].filter(Boolean).join(" ");
}

function funnel({ name, stages, elsewhere }, index) {
  const rows = stages.map((stage) => {
    const stops = STOPS.filter((status) => stage.here[status]);
    return {
      label: named("stage", stage.name, name),
      count: stage.reached,
      faint: sum(stops.map((status) => stage.here[status])),
      note: stops.map((status) => t(`overview.here_${status}`, { count: stage.here[status] })).join(" · "),
    };
  });
  const headings = [t("overview.stage"), t("overview.reached"), t("overview.share")];
  return card(`funnel-${index}`, t("overview.funnel", { flow: named("flow", name) }),
    about("overview.funnel_about"),
    rows[0].count ? bars(headings, rows, rows[0].count) : nothing("overview.no_cases"),
    elsewhere > 0 && h("p.hint", null, t("overview.elsewhere", { count: elsewhere })));
}

function stuck({ name, stuck }, index) {
  const rows = stuck.map(({ field, count }) => ({ label: named("field", field, name), count, tone: "warn" }));
  const headings = [t("review.field"), t("overview.cases"), t("overview.share")];
  return card(`stuck-${index}`, t("overview.stuck", { flow: named("flow", name) }),
    about("overview.stuck_about"),
    rows.length ? bars(headings, rows, sum(rows.map((row) => row.count))) : nothing("overview.none_stuck"));
}

function completions({ name, completed }, index, days) {
  const [total, points] = [sum(completed), days.map((date, at) => [day(date), completed[at]])];
  const summary = t("overview.completed", { count: total });
  return card(`completed-${index}`, t("overview.completions", { flow: named("flow", name) }),
    about("overview.completions_about"),
    total === 0 ? nothing("overview.none_completed") : [
      h("strong", null, summary),
      columns(summary, points),
      h("details", null,
        h("summary", null, t("overview.as_table")),
        h("table.days", null,
          h("tr", null, [t("overview.day"), t("overview.cases")].map((text) => h("th", { scope: "col" }, text))),
          points.map(([label, count]) =>
            h("tr", null, h("th", { scope: "row" }, label), h("td", null, number(count)))))),
    ]);
}

function questions(counts) {
  const rows = Object.entries({ answered: "accent", offered: "info", declined: "warn" }).map(([outcome, tone]) => ({
    label: t(`overview.${outcome}`), note: t(`overview.${outcome}_about`), count: counts[outcome], tone,
  }));
  const total = sum(Object.values(counts));
  const headings = [t("overview.outcome"), t("overview.questions"), t("overview.share")];
  return card("questions", t("overview.questions"),
    about("overview.questions_about"),
    total ? bars(headings, rows, total) : nothing("overview.no_questions"),
    total > counts.answered && h("a", { href: link("questions") }, t("overview.teach")));
}

function handovers(counts) {
  const rows = Object.entries({ replied: "accent", handed_back: "info", waiting: "warn" }).map(([end, tone]) => ({
    label: t(`overview.${end}`), count: counts[end], tone,
    note: end === "waiting" && counts.waiting > 0 && t("overview.oldest", { wait: duration(counts.longest_waiting) }),
  }));
  return card("handovers", t("overview.handovers"),
    about("overview.handovers_about"),
    counts.asked === 0 ? nothing("overview.no_handovers") : [
      figures([
        [t("overview.asked"), number(counts.asked)],
        [t("overview.median"), duration(counts.median)],
        [t("overview.longest"), duration(counts.longest)],
      ]),
      bars([t("overview.outcome"), t("overview.asked"), t("overview.share")], rows, counts.asked),
    ],
    counts.taken_over > 0 && h("p.hint", null, t("overview.taken_over", { count: counts.taken_over })));
}
