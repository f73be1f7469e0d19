import { useState } from "preact/hooks";
import { phrases } from "../state/language.ts";
import { useStore } from "../state/store.ts";
import { MOST_KEPT, sessions } from "./kept.ts";
import { clear } from "./work.ts";

const useWords = phrases(
  {
    kept: `This browser keeps the last ${MOST_KEPT} files and their reviews, with the players’ names.`,
    clear: "Clear the files and reviews",
    cleared: "The files and their reviews have been cleared from this browser.",
  },
  {
    kept: `Ce navigateur conserve les ${MOST_KEPT} derniers fichiers et leurs analyses, avec les noms des joueurs.`,
    clear: "Effacer les fichiers et les analyses",
    cleared: "Les fichiers et leurs analyses ont été effacés de ce navigateur.",
  },
);

/** Says what the browser keeps, and offers to clear it. */
export function KeptFiles() {
  const words = useWords();
  const isEmpty = !useStore(sessions)?.length;
  const [wasCleared, setCleared] = useState(false);
  return (
    <div class="kept">
      <p class="hint" role="status">
        {isEmpty ? wasCleared && words.cleared : words.kept}
      </p>
      {!isEmpty && (
        <button type="button" onClick={() => clear().then(() => setCleared(true))}>
          {words.clear}
        </button>
      )}
    </div>
  );
}
