import { quickEngine } from "../engine/engine.ts";
import { phrases } from "../state/language.ts";
import { useStore } from "../state/store.ts";

const useWords = phrases(
  { starting: "Getting ready. The first visit takes a little longer." },
  { starting: "Préparation en cours. La première visite est un peu plus longue." },
);

/** Says when Python is still starting. */
export function EngineStatus() {
  const words = useWords();
  const state = useStore(quickEngine.state);
  return (
    <div class="engine-status" role="status" data-state={state}>
      {state === "starting" && <p class="working">{words.starting}</p>}
    </div>
  );
}
