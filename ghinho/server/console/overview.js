// Charts of how the flows and the answers are doing.

import { h } from "./dom.js";
import { t } from "./wording.js";

export const overviewView = () => ({ title: () => t("nav.overview"), load() {}, render: () => h("div") });
