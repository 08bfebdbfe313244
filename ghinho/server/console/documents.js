// The documents that answers come from: upload, remove, and see what a question finds.

import { Listing, call, everything, post, remove } from "./api.js";
import { h } from "./dom.js";
import { hitList } from "./evidence.js";
import { action, announce, ask, failureText } from "./feedback.js";
import { badge, button, card, draftBox, empty, labelled, pageHead, removeButton, showMore, time } from "./parts.js";
import { asIsBadge, canBePublished, offerAsIs, warningLines } from "./publishing.js";
import { screen } from "./screen.js";
import { may } from "./session.js";
import { t } from "./wording.js";

export function documentsView() {
  const documents = new Listing(["documents"], "name");
  let uploads = [];
  let hits = null;

  async function choose(input) {
    // Of two near-copies, the one stored last is preferred.
    const files = [...input.files].sort((one, other) => one.lastModified - other.lastModified);
    input.value = "";
    const all = await everything(["documents"], "name");
    const replaced = all.filter(({ name }) => files.some((file) => file.name.normalize() === name));
    if (replaced.length === 0) return upload(files);
    ask({
      title: t("documents.replace_title"),
      body: h("blockquote", null, replaced.map(({ name }) => h("p", null, name))),
      confirm: t("documents.replace"),
      danger: true,
      run: () => upload(files),
    });
  }

  /** A file that is refused does not stop the others. */
  async function upload(files) {
    const batch = (uploads = files.map((file) => ({ file, done: false, failure: null, warnings: [] })));
    for (const each of batch) {
      screen.draw();
      try {
        await store(each);
      } catch (failure) {
        each.failure = failure;
      }
      each.done = true;
    }
    hits = null;
    announce(t("documents.uploaded", { count: batch.filter((each) => !each.failure).length, total: batch.length }));
  }

  async function search(form) {
    hits = (await post(["search"], { query: form.elements.query.value })).items;
  }

  function row({ name, passages, at, as_is }) {
    return h("li", { key: name },
      h("div", null,
        h("strong", null, name),
        h("p.hint", null, t("documents.passages", { count: passages }), " · ", time(at), asIsBadge({ as_is }))),
      may("admin") &&
        removeButton("remove_document", name, () => remove(["documents", name]).then(() => (hits = null))));
  }

  return {
    title: () => t("nav.documents"),
    load: () => documents.load(),
    render: () =>
      h("div.page", { key: "documents" },
        pageHead(t("nav.documents"), [t("documents.about"), !may("admin") && ` ${t("documents.read_only")}`]),
        h("div.columns", null,
          h("div.stack", null,
            may("admin") && card("upload", t("documents.add"),
              // The browser's own file control speaks the browser's language, so a button stands in for it.
              h("div.buttons", null,
                h("input", { id: "files", type: "file", multiple: true, hidden: true, onchange: action(choose) }),
                button(t("documents.upload"), () => document.getElementById("files").click(), { class: "primary" }),
                h("span.hint", null, t("documents.files"))),
              h("ul.items", { "aria-live": "polite" }, uploads.map(uploadRow))),
            card("stored", t("documents.stored"),
              h("ul.items", null, documents.items.map(row)),
              documents.items.length === 0 &&
                empty(t("documents.none"), may("admin") && t("documents.none_advice")),
              showMore(documents))),
          card("search", t("search.title"),
            h("form.inline", { onsubmit: action(search) },
              labelled(t("search.query"), draftBox("input", "search", { name: "query" })),
              h("button", null, t("search.button"))),
            h("p.hint", null, t("search.about")),
            h("div", { "aria-live": "polite" }, hits && (hits.length ? hitList(hits) : t("search.none")))))),
  };
}

async function store(upload, query) {
  upload.warnings = (await call("PUT", ["documents", upload.file.name], { body: upload.file, query })).warnings;
}

function uploadRow(upload) {
  const { file, done, failure, warnings } = upload;
  const publish = () => store(upload, { as_is: true }).then(() => announce(t("as_is.done")));
  const stored = warnings.length ? ["doubtful", "warn"] : ["done", "good"];
  const [status, tone] = failure ? ["refused", "bad"] : done ? stored : ["reading", ""];
  return h("li", null,
    h("div", null, file.name, failure && h("p.hint", null, failureText(failure)),
      warningLines(warnings),
      canBePublished(warnings) &&
        h("div.buttons", null, button(t("as_is.offer"), () => offerAsIs(warnings, publish)))),
    badge(t(`upload.${status}`), tone));
}
