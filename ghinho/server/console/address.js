// A view's place in the address bar: #/view?name=value.

import { queryString } from "./api.js";

export const link = (view, values = {}) => `#/${view}${queryString(values)}`;

/** Go elsewhere, leaving no way back. Resolves once the new view has taken over. */
export function leaveFor(address) {
  if (location.hash === address) return;
  location.replace(address);
  return new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
}

export function currentAddress() {
  const [, view, query] = location.hash.match(/^#\/(\w+)\??(.*)$/) ?? [];
  return { view, values: Object.fromEntries(new URLSearchParams(query)) };
}
