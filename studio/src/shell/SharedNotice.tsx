import { isSameSource } from "../state/changes.ts";
import { choose, chosen } from "../state/chosen.ts";
import { phrases } from "../state/language.ts";
import { loaded } from "../state/loaded.ts";
import { addSystem, ownSystems } from "../state/own.ts";
import { useStore } from "../state/store.ts";
import { Action, Notice } from "./Notice.tsx";

const useWords = phrases(
  {
    shared: "This system came in a link. Your own work is unchanged.",
    keep: "Keep a copy",
    open: "Open your copy",
  },
  {
    shared: "Ce système provient d’un lien. Votre propre travail reste inchangé.",
    keep: "En garder une copie",
    open: "Ouvrir votre copie",
  },
);

/** Says that the system in use came in a link, and offers to keep it. */
export function SharedNotice() {
  const words = useWords();
  const system = useStore(chosen);
  const own = useStore(ownSystems);
  if (system?.kind !== "shared") return null;
  const { source } = system;
  const copy = own?.find((each) => isSameSource(each.source, source));
  const keep = () => choose(copy?.id ?? addSystem(loaded.value?.info.title ?? source.main, source));
  return (
    <Notice text={words.shared}>
      <Action label={copy ? words.open : words.keep} act={keep} />
    </Notice>
  );
}
