import { quickEngine } from "../engine/engine.ts";
import { phrases } from "../state/language.ts";
import { load } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import { Action } from "./Notice.tsx";

const useWords = phrases(
  {
    starting: "Getting ready. The first visit takes a little longer.",
    slow: "Still working on this system…",
    stop: "Stop",
    stopped: "Stopped.",
    start: "The studio could not start.",
    crash: "The studio ran into an error.",
    again: "Try again",
  },
  {
    starting: "Préparation en cours. La première visite est un peu plus longue.",
    slow: "Le travail sur ce système continue…",
    stop: "Arrêter",
    stopped: "Arrêté.",
    start: "Le studio n’a pas pu démarrer.",
    crash: "Le studio a rencontré une erreur.",
    again: "Réessayer",
  },
);

function tryAgain(): void {
  quickEngine.start();
  load();
}

/** Says when Python is starting, is slow or has ended, and offers what can be done about it. */
export function EngineStatus() {
  const words = useWords();
  const state = useStore(quickEngine.state);
  const trouble = useStore(quickEngine.trouble);
  const isSlow = trouble === "slow";
  return (
    <div class="engine-status" role="status" data-state={state}>
      {state === "starting" && <p class="floating working">{words.starting}</p>}
      {trouble && (
        <p class={isSlow ? "floating working" : "floating"}>
          {words[trouble]}{" "}
          <Action label={isSlow ? words.stop : words.again} act={isSlow ? () => quickEngine.giveUp() : tryAgain} />
        </p>
      )}
    </div>
  );
}
