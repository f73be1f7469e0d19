import { FaultNote } from "../parts/FaultNote.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import { running } from "./dealer.ts";
import type { Practice } from "./practice.ts";

const useWords = phrases(
  {
    starting: "Shuffling the cards…",
    searching: "Looking for a deal. A rare topic can take a minute.",
    stop: "Stop",
    stopped: "The search was stopped.",
    none: "No deal was found on which this comes up. It may be very rare, or answer a call that this system never makes. You can choose another topic.",
    noBids: "No deal was found on which this system makes a bid.",
    noMisses: "No missed position is waiting.",
    unknown: "This system has no such topic. Choose another from the list.",
    again: "Try again",
  },
  {
    starting: "Battage des cartes…",
    searching: "Recherche d’une donne. Pour un thème rare, cela peut prendre une minute.",
    stop: "Arrêter",
    stopped: "La recherche a été arrêtée.",
    none: "Aucune donne n’a été trouvée sur ce thème. Il est peut-être très rare, ou répond à une enchère que ce système ne fait jamais. Vous pouvez en choisir un autre.",
    noBids: "Aucune donne n’a été trouvée où ce système enchérit.",
    noMisses: "Aucune position manquée n’est en attente.",
    unknown: "Ce système n’a pas ce thème. Choisissez-en un autre dans la liste.",
    again: "Réessayer",
  },
);

/** The search for a deal, or why there is none. `isUnknown` says that the system does not list the topic. */
export function NoBoard({ practice, isUnknown }: { practice: Practice; isUnknown: boolean }) {
  const words = useWords();
  const { source } = useLoaded();
  const { topic } = useStore(practice.sitting);
  const pause = useStore(practice.pause);
  const isSearching = useStore(running)?.topic === topic && pause === "dealing";
  const fault = typeof pause === "string" ? undefined : pause;
  const isAbsent = isUnknown && fault?.kind === "input";
  const texts = {
    dealing: isSearching ? words.searching : words.starting,
    stopped: words.stopped,
    none: topic === null ? words.noMisses : topic ? words.none : words.noBids,
  };
  return (
    <section class="panel no-board">
      <p role="status" class={pause === "dealing" ? "working" : undefined} tabIndex={-1} data-focus>
        {typeof pause === "string" ? texts[pause] : isAbsent && words.unknown}
      </p>
      {!isAbsent && <FaultNote fault={fault} />}
      {isSearching && (
        <button type="button" onClick={() => practice.stop()}>
          {words.stop}
        </button>
      )}
      {pause !== "dealing" && topic !== null && !isAbsent && (
        <button type="button" onClick={() => practice.next(source)}>
          {words.again}
        </button>
      )}
    </section>
  );
}
