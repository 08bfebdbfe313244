// Customers' files. The console saves them to disk; only photo.js shows one, as pixels.

import { call } from "./api.js";
import { h } from "./dom.js";
import { action } from "./feedback.js";
import { fieldNamed } from "./labels.js";
import { button } from "./parts.js";
import { may } from "./session.js";
import { shown, t } from "./wording.js";

const FILE_ID = /^file-[a-z]{20}\.(jpg|pdf)$/;
const STORED = ["kept", "card", "for_staff"];

export const isFile = (value) => FILE_ID.test(value ?? "");

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function downloadLink(id, isCard) {
  if (isCard && !may("reviewer")) return h("span.hint", null, t("file.reviewers_only"));
  const download = async () => save(await call("GET", ["files", id], { asBlob: true }), id);
  return button(t(`file.download_${id.split(".").at(-1)}`), action(download), { class: "download", key: id });
}

/** A field's value: a link for a file, and otherwise its words. */
export function valueView(field, value, flow) {
  return isFile(value) ? downloadLink(value, fieldNamed(field, flow)?.type === "id_card") : shown(field, value, flow);
}

/** What came with a message, and what became of it. */
export function attachmentList(attachments) {
  return attachments.map(({ verdict, name, file_id }) =>
    h("p.attached", null,
      name && [h("bdi", null, name), " · "],
      file_id
        ? downloadLink(file_id, verdict === "card")
        : h("span.hint", null, t(`file.${STORED.includes(verdict) ? "deleted" : (verdict ?? "queued")}`))));
}
