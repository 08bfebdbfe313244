// Threads by stage, those waiting for staff first, with the chosen one open beside them.

import { link } from "./address.js";
import { Failure, Listing, get } from "./api.js";
import { h } from "./dom.js";
import { action, failureText } from "./feedback.js";
import { badge, empty, showMore, time } from "./parts.js";
import { screen } from "./screen.js";
import { gist, threadPane } from "./thread.js";
import { named, number, t } from "./wording.js";

const TONES = { review: "info", handover: "warn", set_aside: "bad", urgent: "bad", undelivered: "bad" };
let listing; // kept while the filter stays, so that opening a thread does not fold the list

export function threadsView({ stage, waiting, thread: openId }) {
  const filter = { stage, waiting };
  if (JSON.stringify(listing?.query) !== JSON.stringify(filter)) {
    listing = new Listing(["threads"], "thread_id", filter);
  }
  const threads = listing;
  const pane = openId && threadPane(openId, link("threads", filter));
  let missing = null;

  async function loadPane() {
    try {
      await pane.load();
      missing = null;
    } catch (failure) {
      if (!["not_found", "conflict", "invalid", "dots"].includes(failure.code)) throw failure;
      missing = failure;
    }
  }

  function group(key, items) {
    return items.length > 0 && [
      h("li.group", { key: `group ${key}` }, h("h2", null, t(`threads.${key}`))),
      items.map((each) => row(each, link("threads", { ...filter, thread: each.thread_id }), openId)),
    ];
  }

  function detail() {
    if (!pane) return empty(t("threads.choose"), t("threads.choose_advice"));
    if (!missing) return pane.render();
    const back = h("a", { href: link("threads", filter) }, t("threads.back"));
    return h("div.empty", { role: "alert" }, failureText(missing), back);
  }

  return {
    title: () => t("nav.threads"),
    load: () => Promise.all([threads.load(), pane && loadPane()]),
    render: () =>
      h("div.inbox", { "data-open": Boolean(pane) },
        h("section.queue", { "aria-label": t("nav.threads") },
          h("h1.unseen", { tabindex: -1 }, t("nav.threads")),
          finder(),
          filters(filter),
          h("div.rows", { key: JSON.stringify(filter), tabindex: -1 },
            h("ul", null,
              group("waiting", threads.items.filter((each) => each.waiting)),
              group("others", threads.items.filter((each) => !each.waiting))),
            threads.items.length === 0 && nothing(filter),
            showMore(threads))),
        detail()),
  };
}

function filters(current) {
  const { stages, waiting, queued } = screen.overview;
  const chip = (label, count, filter) => {
    const chosen = filter.stage === current.stage && filter.waiting === current.waiting;
    return h("a.chip", { href: link("threads", filter), "aria-current": chosen && "true" },
      label, " ", h("b", null, number(count)));
  };
  return h("nav.filters", { "aria-label": t("threads.filter") },
    chip(t("threads.all"), Object.values(stages).reduce((sum, count) => sum + count, 0), {}),
    chip(t("threads.waiting"), waiting, { waiting: "true" }),
    Object.entries(stages).map(([stage, count]) => chip(named("stage", stage), count, { stage })),
    queued > 0 && h("span.hint", null, t("threads.queued", { count: queued })));
}

function row(thread, href, openId) {
  const current = thread.thread_id === openId && "true";
  return h("li", { key: `thread ${thread.thread_id}` },
    h("a.row", { href, "aria-current": current },
      h("span.line", null, h("strong", null, thread.customer ?? t("customer.unnamed")), time(thread.at)),
      h("span.line", null,
        thread.urgent && thread.waiting !== "urgent" && badge(t("waiting.urgent"), TONES.urgent),
        thread.waiting && badge(t(`waiting.${thread.waiting}`), TONES[thread.waiting]),
        thread.queued > 0 && badge(t("threads.queued", { count: thread.queued })),
        h("span.hint", null, thread.stage && `${named("stage", thread.stage)} · `, thread.thread_id)),
      thread.summary && h("span.gist", null, gist(thread).slice(-2).join(" · "))));
}

function nothing({ stage, waiting }) {
  if (waiting) return empty(t("threads.none_waiting"), t("threads.none_waiting_advice"));
  if (stage) return empty(t("threads.none_in_stage"), t("threads.none_in_stage_advice"));
  return empty(t("threads.none"), h("a", { href: link("try") }, t("threads.none_advice")));
}

function finder() {
  async function find(form) {
    const id = form.elements.wanted.value;
    for (const [path, address] of [
      [["threads", id], link("threads", { thread: id })],
      [["customers", id], link("customer", { id })],
    ]) {
      try {
        await get(path);
        return location.assign(address);
      } catch (failure) {
        if (failure.code !== "not_found") throw failure;
      }
    }
    throw new Failure("no_such_id");
  }
  const label = t("threads.find");
  return h("form.finder.inline", { role: "search", onsubmit: action(find) },
    h("input", { name: "wanted", required: true, maxlength: 256, placeholder: label, "aria-label": label }),
    h("button", null, t("threads.open")));
}
