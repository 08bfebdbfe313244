// A case's own page, where it is reviewed.

import { h } from "./dom.js";

export const caseView = () => ({ title: () => "", load() {}, render: () => h("div") });
