// What the served flows call their fields, choices and stages. wording.js words things from it.

import { get } from "./api.js";

let loaded = { code: null, flows: [] };

export async function loadLabels(code) {
  if (loaded.code !== code) loaded = { code, flows: await get(["desk", "labels"], { language: code }) };
}

export const flowNamed = (name) => loaded.flows.find((flow) => flow.name === name);

/** The types of value that a search can find a customer by. */
export const searchedTypes = () => [...new Set(loaded.flows.flatMap((flow) => flow.searched))];

/** Two flows can use one name, so the `preferred` flow is asked first. */
function flowWith(list, name, preferred) {
  return [flowNamed(preferred), ...loaded.flows].find((flow) => flow?.[list].some((each) => each.name === name));
}

export const fieldNamed = (name, flow) => flowWith("fields", name, flow)?.fields.find((each) => each.name === name);

/** A stage's kind, and its place among its flow's stages of that kind. */
export function stageNamed(name, flow) {
  const stages = flowWith("stages", name, flow)?.stages;
  if (!stages) return undefined;
  const stage = stages.find((each) => each.name === name);
  const alike = stages.filter((each) => each.kind === stage.kind);
  return { kind: stage.kind, place: alike.indexOf(stage) + 1, of: alike.length };
}
