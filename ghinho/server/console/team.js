// For admins: the staff's accounts, and the log of what they did.

import { newPassword, newPasswordFields } from "./account.js";
import { link } from "./address.js";
import { Listing, post, remove } from "./api.js";
import { h } from "./dom.js";
import { announce, ask } from "./feedback.js";
import { badge, button, empty, labelled, pageHead, showMore, time } from "./parts.js";
import { ROLES, me } from "./session.js";
import { staffLog } from "./stafflog.js";
import { t } from "./wording.js";

const PATH = ["desk", "staff"];

export function teamView({ show, ...filter }) {
  const isLog = show === "log";
  const part = isLog ? staffLog(filter) : accounts();
  const chip = (key, values, isCurrent) =>
    h("a.chip", { href: link("team", values), "aria-current": isCurrent && "page" }, t(key));
  return {
    title: () => t("nav.team"),
    load: part.load,
    every: 10_000,
    render: () =>
      h("div.page.team", null,
        pageHead(t("nav.team"), t(isLog ? "log.about" : "team.about"),
          !isLog && button(t("team.add"), add, { class: "primary" })),
        h("nav.tags", { "aria-label": t("nav.team") },
          chip("team.accounts", {}, !isLog), chip("log.title", { show: "log" }, isLog)),
        h("section.card", { key: show ?? "accounts", tabindex: -1 }, part.render())),
  };
}

function accounts() {
  const listing = new Listing(PATH, "name");
  return {
    load: () => listing.load(),
    render: () =>
      listing.items.length
        ? [h("ul.items.people", null, listing.items.map(row)), showMore(listing)]
        : empty(t("team.none"), t("team.none_advice")),
  };
}

function row(account) {
  const { name, role, signed_in: signedIn, sessions } = account;
  const control = (key, run, tone = "") =>
    button(t(key), () => run(account), { key, class: `quiet ${tone}`, "aria-label": `${t(key)}: ${name}` });
  return h("li", { key: name },
    h("div", null,
      h("p.tags", null,
        h("a", { href: link("team", { show: "log", name }) }, h("strong", null, h("bdi", null, name))),
        badge(t(`role.${role}`), role === "admin" ? "info" : ""),
        name === me.name && badge(t("team.you"), "good")),
      h("p.hint", null,
        signedIn ? [t("team.last"), " ", time(signedIn)] : t("team.never"),
        sessions > 0 && ` · ${t("team.sessions", { count: sessions })}`)),
    h("span.buttons", null,
      control("team.role", changeRole),
      name !== me.name && control("team.password", setPassword),
      sessions > 0 && control("team.sign_out", endSessions),
      control("team.remove", removeAccount, "danger")));
}

function roleChoice(chosen) {
  return h("fieldset", null,
    h("legend", null, t("team.role_label")),
    ROLES.map((role) =>
      h("label.check", null,
        h("input", { type: "radio", name: "role", value: role, checked: role === chosen }),
        h("span", null, t(`role.${role}`), " ", h("span.hint", null, t(`role.${role}_about`))))));
}

/** `key` names the wording of its button, and of its _title and _done. */
function confirmed(key, name, body, run, danger = false) {
  ask({
    title: t(`${key}_title`, { name }),
    body,
    confirm: t(key),
    danger,
    run: async (form) => announce(t(`${key}_done`, { name: (await run(form))?.name ?? name })),
  });
}

function add() {
  const name = h("input", { name: "name", required: true, maxlength: 64, autocomplete: "off" });
  confirmed("team.add", "", [labelled(t("sign_in.name"), name), roleChoice("agent"), newPasswordFields()],
    (form) => post(PATH, { name: form.get("name"), role: form.get("role"), password: newPassword(form) }));
}

const changeRole = ({ name, role }) =>
  confirmed("team.role", name, roleChoice(role), (form) => post([...PATH, name, "role"], { role: form.get("role") }));

const setPassword = ({ name }) =>
  confirmed("team.password", name, [h("p", null, t("team.sign_out_warning")), newPasswordFields()],
    (form) => post([...PATH, name, "password"], { password: newPassword(form) }));

const endSessions = ({ name }) =>
  confirmed("team.sign_out", name, h("p", null, t("team.sign_out_warning")), () => post([...PATH, name, "sign-out"]));

const removeAccount = ({ name }) =>
  confirmed("team.remove", name, h("p", null, t("team.remove_warning")), () => remove([...PATH, name]), true);
