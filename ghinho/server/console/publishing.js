// What the guard removed from a document or a lesson, and the offer to publish it as it is.

import { h } from "./dom.js";
import { ask } from "./feedback.js";
import { badge } from "./parts.js";
import { t } from "./wording.js";

const SHOWN = 20; // warnings; a sheet of passwords has one for each row

export function warningLines(warnings) {
  const line = ({ kind, details }) =>
    t(`warning.${kind}`, { ...details, secret: details.secret && t(`secret.${details.secret}`) })
      .replace(/\[(password|pin|otp|key|card|expiry|cvv)\]/g, "•••"); // the guard's markers are English
  const more = warnings.length > SHOWN ? [t("as_is.more", { count: warnings.length - SHOWN })] : [];
  return [...warnings.slice(0, SHOWN).map(line), ...more].map((text) => h("p.hint", null, text));
}

export const canBePublished = (warnings) => warnings.some(({ kind }) => kind === "secret_removed");

export const asIsBadge = ({ as_is }) => as_is && [" ", badge(t("as_is.badge"), "warn")];

export function offerAsIs(warnings, run) {
  ask({
    title: t("as_is.title"),
    body: [warningLines(warnings.filter(({ details }) => details.secret)), h("p", null, t("as_is.warning"))],
    confirm: t("as_is.button"),
    danger: true,
    run,
  });
}
