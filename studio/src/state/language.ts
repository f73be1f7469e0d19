import { preference, setPreference } from "./preferences.ts";
import { Store, useStore } from "./store.ts";

export type Language = "en" | "fr";

const wanted = preference("language") ?? navigator.languages.find((tag) => /^(en|fr)\b/.test(tag));
export const language = new Store<Language>(wanted?.startsWith("fr") ? "fr" : "en");
language.subscribe(() => setPreference("language", language.value));

/** A hook that gives one part's words in the page's language. The type checker sees that no French is missing. */
export function phrases<Words>(en: Words, fr: NoInfer<Words>): () => Words {
  // biome-ignore lint/correctness/noComponentHookFactories: each module makes its hook once, as a constant
  return function useWords() {
    return useStore(language) === "fr" ? fr : en;
  };
}
