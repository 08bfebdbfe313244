// One customer in the inbox: who they are, what was last said, and why and how long they have needed staff.

import { link } from "./address.js";
import { h } from "./dom.js";
import { badge, time } from "./parts.js";
import { takenBy } from "./taking.js";
import { language, named, shortId, t } from "./wording.js";

const TONES = { urgent: "bad", handover: "warn", review: "info", set_aside: "bad", undelivered: "bad" };
const UNITS = [["day", 86_400], ["hour", 3_600], ["minute", 60]];

export function customerRow(customer, href, isOpen) {
  const { customer_id: id, name, unread, since, last, case: theCase } = customer;
  return h("li.customer", { key: `customer ${id}`, "data-unread": Boolean(unread) },
    h("a.row", { href, "aria-current": isOpen && "true" },
      h("span.line", null,
        unread && h("span.dot", null, h("span.unseen", null, t("inbox.unread"))),
        h("strong", null, name ?? t("customer.unnamed")),
        since ? h("span.wait", null, time(since, waited)) : last && time(last.at)),
      preview(customer),
      h("span.tags", null, badges(customer)),
      h("span.line", null, h("span.hint", null, particulars(customer).filter(Boolean).join(" · ")))),
    isToReview(customer) &&
      h("a.to-case", { href: link("case", { id: theCase.id }) }, t("inbox.open_case", { id: `${theCase.id}` })));
}

const isToReview = (customer) => customer.needs.includes("review") && customer.case?.status === "waiting";

function waited(since) {
  const seconds = (Date.now() - new Date(since)) / 1000;
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  if (!unit) return t("inbox.waited_briefly");
  const format = new Intl.NumberFormat(language(), { style: "unit", unit });
  return t("inbox.waited", { time: format.format(Math.floor(seconds / length)) });
}

function preview({ last, thread_id: thread }) {
  if (!thread) return h("span.gist", null, t("inbox.no_thread"));
  return last &&
    h("span.gist", null, h("span.author", null, t(`inbox.said.${last.author}`)), " ", last.text || t("inbox.attachment"));
}

/** A case's stage would mislead once it has been refused or withdrawn. */
function setback({ case: theCase }) {
  if (theCase?.earlier) return `${theCase.status}_${theCase.earlier}`;
  return ["rejected", "withdrawn"].includes(theCase?.status) ? theCase.status : null;
}

function badges(customer) {
  const status = setback(customer);
  const needs = Object.keys(TONES).filter((each) => customer.needs.includes(each));
  return [
    needs.filter((each) => each !== "review" || !status).map((each) => badge(t(`waiting.${each}`), TONES[each])),
    status && badge(t(`inbox.status.${status}`), status.endsWith("rejected") ? "bad" : isToReview(customer) && "info"),
    customer.queued > 0 && badge(t("inbox.queued", { count: customer.queued })),
    customer.taken_by && badge(takenBy(customer), "good"),
    customer.is_trial && badge(t("inbox.trial")),
  ];
}

/** What tells namesakes apart. */
function particulars(customer) {
  const { ending, channel, case: theCase } = customer;
  const stage = !setback(customer) && !isToReview(customer) && (theCase?.stage ?? customer.stage);
  return [
    ending ? t(`inbox.ending.${ending.type}`, ending) : !theCase && shortId(customer.customer_id),
    channel && named("channel", channel),
    theCase && !isToReview(customer) && t("inbox.case", { id: `${theCase.id}` }),
    stage && named("stage", stage),
  ];
}
