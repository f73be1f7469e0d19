// The chosen system once Python has loaded it. While an edit has faults, the last version without any stays in use.

import catalogue from "virtual:python/catalogue";
import { quickEngine } from "../engine/engine.ts";
import type { Fault, Outcome, Source } from "../engine/messages.ts";
import type { SystemInfo } from "../engine/views.ts";
import { type Chosen, chosen } from "./chosen.ts";
import { language } from "./language.ts";
import { changeSystem, ownSystems } from "./own.ts";
import { Store, useStore } from "./store.ts";

const TYPING_PAUSE = 350;

export interface Loaded extends Chosen {
  info: SystemInfo;
  /** Differs for each system and version that is loaded. */
  revision: number;
}

export const loaded = new Store<Loaded | undefined>(undefined);

/** The latest version that Python has tried to load, with its fault if it has one. */
export const tried = new Store<{ source: Source; fault?: Fault } | undefined>(undefined);

let revision = 0;
let loading = new AbortController();

function settle(system: Chosen, { answer: info, fault }: Outcome<SystemInfo>): void {
  if (info) loaded.set({ ...system, info, revision: ++revision });
  tried.set({ source: system.source, fault });
  const own = ownSystems.value?.find(({ id }) => id === system.id);
  if (info && own && own.title !== info.title) changeSystem(own.id, { title: info.title });
}

/** Load the chosen system afresh, so that every question about it is asked again. */
export function load(): void {
  loading.abort();
  loading = new AbortController();
  const [system, { signal }] = [chosen.value, loading];
  if (!system) {
    loaded.set(undefined);
    tried.set(undefined);
    return;
  }
  const shipped = catalogue[language.value].find(({ name }) => system.kind === "shipped" && name === system.id);
  if (shipped) {
    settle(system, { answer: shipped.info });
    return;
  }
  const isEdit = system.id === loaded.value?.id;
  if (!isEdit) loaded.set(undefined);
  const request = { name: "catalogue.describe", source: system.source, language: language.value, params: {} };
  setTimeout(
    async () => {
      const outcome = await quickEngine.ask(request, { signal });
      if (!signal.aborted) settle(system, outcome as Outcome<SystemInfo>);
    },
    isEdit ? TYPING_PAUSE : 0,
  );
}

chosen.subscribe(load);
language.subscribe(load);
load();

/** The system in use, for a component inside `<WhenLoaded>`. */
export function useLoaded(): Loaded {
  const system = useStore(loaded);
  if (!system) throw new Error("no system is loaded: put this component inside <WhenLoaded>");
  return system;
}
