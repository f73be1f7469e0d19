// The address after "#" says what is on the screen: #/explore?system=sayc&auction=1NT+P. So a reload, the Back button
// and a link all lead to the same place, and the web server is told none of it.

import { Store } from "./store.ts";

export type Params = Record<string, string | undefined>;

export interface Route {
  screen: string;
  params: Params;
}

function read(): Route {
  const [, screen = "", query] = /^#\/?([\w-]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { screen: screen || "explore", params: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = new Store(read());
addEventListener("hashchange", () => route.set(read()));

export function address({ screen, params }: Route): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#/${screen}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** The parameters that choose the system. They go along from screen to screen. */
export function systemParams(): Params {
  const { system, sheet } = route.value.params;
  return { system, sheet };
}

/** The address of a screen, with the system in use. */
export function linkTo(screen: string, params: Params = {}): string {
  return address({ screen, params: { ...systemParams(), ...params } });
}

/** Go to a route. With `replace`, the Back button does not return to the present one. */
export function go(next: Route, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address(next));
  route.set(read());
}

/** Change some parameters of the present screen. An empty one is removed. */
export function setParams(params: Params, options?: { replace?: boolean }): void {
  go({ screen: route.value.screen, params: { ...route.value.params, ...params } }, options);
}
