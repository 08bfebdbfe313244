// A case's own page: its values beside the card's photo, what changed, and every decision.

import { link } from "./address.js";
import { Failure, get } from "./api.js";
import { changeTable, decisionList, happened, offerWarning, valueText } from "./changes.js";
import { h } from "./dom.js";
import { attachmentList, isFile, valueView } from "./files.js";
import { badge, button, card, pageHead, time } from "./parts.js";
import { photoViewer } from "./photo.js";
import { decisionButtons } from "./review.js";
import { refresh, screen } from "./screen.js";
import { may } from "./session.js";
import { dateAndTime, named, t } from "./wording.js";

const TONES = { waiting: "warn", open: "info", completed: "good", rejected: "bad", withdrawn: "" };

const statusBadge = (status) => badge(t(`review.status_${status}`), TONES[status]);
const caseName = ({ id, flow }) => t("review.case", { id: String(id), flow: named("flow", flow) });

export function caseView({ id }) {
  const photos = new Map();
  const mine = new Set(); // the ids of the decisions sent from this page
  let now, seen, wasRefused; // `seen` is the case as the reviewer last took it in

  async function load() {
    if (!/^[1-9]\d*$/.test(id ?? "")) throw new Failure("not_found", { reason: "case_gone" });
    now = await get(["desk", "cases", id]);
    const fresh = now.decisions.filter((each) => !seen?.decisions.some((known) => known.id === each.id));
    const isOwnDoing = fresh.length > 0 && fresh.every((each) => mine.has(each.id));
    if (!seen || (isOwnDoing && !wasRefused)) seen = now;
  }

  const events = {
    sending(decisionId, shown) {
      mine.add(`decision-${decisionId}`);
      [seen, wasRefused] = [shown, false];
    },
    async refused(shown) {
      [seen, wasRefused] = [shown, true];
      await refresh();
      document.getElementById("happened")?.focus();
    },
  };

  function news() {
    const what = happened(seen, now);
    if (!what && !wasRefused) return null;
    const dismiss = () => {
      [seen, wasRefused] = [now, false];
      screen.draw();
    };
    return h("div.happened.stack.tight", { id: "happened", tabindex: -1, "data-refused": wasRefused },
      h("strong", null, t(wasRefused ? "review.refused" : "review.meanwhile")),
      what,
      h("div.buttons", null, button(t("review.seen"), dismiss)));
  }

  function photo({ field, value }) {
    if (!photos.has(value)) photos.set(value, photoViewer(value));
    return card(`photo-${value}`, named("field", field, now.flow), photos.get(value)(named("field", field, now.flow)));
  }

  function render() {
    const pictures = may("reviewer") ? now.values.filter(({ value }) => isFile(value) && value.endsWith(".jpg")) : [];
    return h("div.page.case", { key: now.id },
      pageHead(now.name ?? t("customer.unnamed"),
        [statusBadge(now.status), " ", caseName(now), " · ", t("review.opened", { at: dateAndTime(now.opened) })],
        h("div.buttons.places", null,
          now.thread_id && h("a", { href: link("threads", { thread: now.thread_id }) }, t("review.conversation")),
          h("a", { href: link("customer", { id: now.customer_id }) }, t("review.customer")))),
      h("div", { role: "alert" }, news()),
      h("div.columns", null,
        h("div.stack", null,
          offerWarning(now),
          now.changes.length > 0 && card("changes", t("review.changes"), changeTable(now.flow, now.changes)),
          card("values", t("review.values"), valueTable(now), missing(now), verdict(now, events))),
        h("div.stack", null,
          pictures.map(photo),
          card("decisions", t("review.decisions"),
            now.decisions.length ? decisionList(now.flow, now.decisions) : h("p.hint", null, t("review.no_decisions"))),
          otherFiles(now.files),
          otherCases(now.other_cases))));
  }

  return { title: () => caseName(now), load, render };
}

function valueTable({ flow, values }) {
  if (!values.length) return h("p.hint", null, t("review.no_values"));
  const origin = (row) => t(`review.from_${row.origin}`, { source: row.source && named("field", row.source, flow) });
  return [
    h("dl.facts", null,
      values.map((row) =>
        h("div", { key: row.field },
          h("dt", null, named("field", row.field, flow)),
          h("dd", null,
            h("span.said", null, valueView(row.field, row.value, flow)),
            ["company", "card", "derived"].includes(row.origin) && badge(origin(row)),
            row.on_card && badge(t("review.card_says", { value: valueText(flow, row.field, row.on_card) }), "warn"))))),
    values.some((row) => row.origin === "card") && h("p.hint", null, t("review.card_unsigned")),
  ];
}

function missing({ flow, missing }) {
  const fields = missing.map((field) => named("field", field, flow)).join(", ");
  return fields && h("p.notice.info", null, t("review.missing", { fields }));
}

/** The buttons, or why there are none. */
function verdict(now, events) {
  if (now.may_decide && may("reviewer")) return decisionButtons(now, events);
  const why = [
    [now.may_decide, "review.for_reviewers"],
    [now.is_final, "review.final"],
    [!now.is_served, "review.not_served"],
    [now.status === "completed", "review.completed"],
    [now.status === "open", "review.not_yet"],
    [true, "error.case_no_chat"],
  ].find(([holds]) => holds)[1];
  return h("p.verdict.hint", null, t(why, { stage: named("stage", now.stage, now.flow) }));
}

function otherFiles(files) {
  return files.length > 0 && card("files", t("review.files"),
    h("ul.items", null,
      files.map(({ id, name, at }) =>
        h("li", { key: id }, h("div", null, attachmentList([{ verdict: "for_staff", name, file_id: id }])), time(at)))));
}

function otherCases(cases) {
  return cases.length > 0 && card("other-cases", t("review.other_cases"),
    h("ul.items", null,
      cases.map((each) =>
        h("li", { key: each.id },
          h("div", null, h("a", { href: link("case", { id: each.id }) }, caseName(each)), " ", statusBadge(each.status)),
          time(each.closed ?? each.opened)))));
}
