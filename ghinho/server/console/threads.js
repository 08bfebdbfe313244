// The inbox: a row for each customer, those who wait for staff first, with the chosen conversation beside them.

import { link } from "./address.js";
import { get, post } from "./api.js";
import { h } from "./dom.js";
import { failureText } from "./feedback.js";
import { filters } from "./inbox-filters.js";
import { customerRow } from "./inbox-row.js";
import { searchedTypes } from "./labels.js";
import { empty, showMore } from "./parts.js";
import { refresh, screen } from "./screen.js";
import { drafts } from "./session.js";
import { markRead, takingBar } from "./taking.js";
import { threadPane } from "./thread.js";
import { t } from "./wording.js";

const PAGE = 30;
const MOST_PAGES = 33; // the server gives up to 1,000 rows
const SEARCH = "inbox search"; // a draft, so that a name or a number never enters the address bar or the history
const TYPING = 200;
const GROUPS = ["waiting", "answered", "others"];
let kept, typing; // the list stays while its filter does, so that opening a conversation does not fold it

const sought = () => (drafts.get(SEARCH) ?? "").trim();

class Customers {
  items = null; // until they have loaded
  query = ""; // that found them
  pages = 1;
  hasMore = false;
  loads = 0;

  constructor(filter) {
    this.filter = filter;
  }

  async load() {
    const [query, number] = [sought(), ++this.loads];
    if (query !== this.query) this.pages = 1;
    const limit = PAGE * this.pages;
    const { items, next } = await (query
      ? post(["desk", "inbox", "search"], { query, limit })
      : get(["desk", "inbox"], { ...this.filter, limit }));
    if (number === this.loads) Object.assign(this, { items, query, hasMore: next != null });
  }
}

export function threadsView({ view, stage, waiting, thread: openId }) {
  const filter = { view: view ?? (waiting && "waiting"), stage };
  if (JSON.stringify(kept?.filter) !== JSON.stringify(filter)) kept = new Customers(filter);
  const list = kept;
  const pane = openId && threadPane(openId, link("threads", filter));
  let opened = null; // {customer} or {failure}, once the conversation has loaded

  async function loadPane() {
    try {
      const [customer] = await Promise.all([get(["desk", "inbox", "threads", openId]), pane.load()]);
      opened = { customer };
    } catch (failure) {
      if (!["not_found", "conflict", "invalid", "dots"].includes(failure.code)) throw failure;
      opened = { failure };
    }
  }

  async function load() {
    await Promise.all([list.load(), pane && loadPane()]);
    if (opened?.customer && screen.view === self && (await markRead(opened.customer, openId))) await list.load();
  }

  function row(customer) {
    const { customer_id: id, thread_id: thread } = customer;
    const isOpen = Boolean(pane) && (thread === openId || id === opened?.customer?.customer_id);
    return customerRow(customer, thread ? link("threads", { ...filter, thread }) : link("customer", { id }), isOpen);
  }

  function rows() {
    if (!list.items) return h("p.empty", null, t("common.loading"));
    if (!list.items.length) return nothing(list);
    return [
      h("ul", null, list.query ? list.items.map(row) : GROUPS.map((name) => group(name, list.items, row))),
      list.pages < MOST_PAGES ? showMore(list) : list.hasMore && h("p.empty.hint", null, t("inbox.too_many")),
    ];
  }

  function detail() {
    if (!pane) return empty(t("inbox.choose"), t("inbox.choose_advice"));
    if (!opened) return h("p.empty", null, t("common.loading"));
    if (!opened.failure) return h("div.opened", { key: openId }, takingBar(opened.customer), pane.render());
    const back = h("a", { href: link("threads", filter) }, t("threads.back"));
    return h("div.empty", { role: "alert" }, failureText(opened.failure), back);
  }

  const self = {
    isInbox: true,
    continues: (earlier) => earlier.isInbox,
    title: () => t("nav.threads"),
    load,
    render: () =>
      h("div.inbox", { "data-open": Boolean(pane) },
        h("section.queue", { "aria-label": t("nav.threads") },
          h("h1.unseen", { tabindex: -1 }, t("nav.threads")),
          finder(),
          h("p.found.hint", { role: "status" }, list.query && list.items.length > 0 &&
            t(list.hasMore ? "inbox.found_many" : "inbox.found", { count: list.items.length })),
          !list.query && filters(filter),
          h("div.rows", { key: JSON.stringify([filter, list.query]), tabindex: -1 }, rows())),
        detail()),
  };
  return self;
}

function group(name, customers, row) {
  const groupOf = ({ since, needs }) => (since ? "waiting" : needs.length ? "answered" : "others");
  const members = customers.filter((each) => groupOf(each) === name);
  return members.length > 0 && [
    h("li.group", { key: `group ${name}` }, h("h2", null, t(`inbox.group.${name}`))),
    members.map(row),
  ];
}

function nothing({ query, filter: { view = "all", stage } }) {
  const kind = query ? "search" : stage || ["rejected", "trials"].includes(view) ? "other" : view;
  const advice = t(`inbox.none.${kind}_advice`);
  return empty(t(`inbox.none.${kind}`), kind === "all" ? h("a", { href: link("try") }, advice) : advice);
}

/** It searches as one types. Enter goes to the first customer found. */
function finder() {
  function oninput(event) {
    drafts.set(SEARCH, event.target.value);
    clearTimeout(typing);
    typing = setTimeout(refresh, TYPING);
  }
  async function onsubmit(event) {
    event.preventDefault();
    clearTimeout(typing);
    await refresh();
    document.querySelector(".rows .row")?.focus();
  }
  const kinds = searchedTypes().map((type) => t(`inbox.find.${type}`));
  const last = kinds.pop();
  const label = kinds.length ? t("inbox.find", { kinds: kinds.join(", "), last }) : t("inbox.find_one", { last });
  const described = { placeholder: label, "aria-label": label };
  const box = h("input", { type: "search", maxlength: 256, autocomplete: "off", oninput, ...described });
  box.value = drafts.get(SEARCH) ?? "";
  return h("form.finder", { role: "search", onsubmit }, box);
}
