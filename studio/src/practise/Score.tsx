import { useEffect } from "preact/hooks";
import { useAnswer } from "../engine/ask.ts";
import { backgroundEngine } from "../parts/background.ts";
import { phrases } from "../state/language.ts";
import { useStore } from "../state/store.ts";
import type { Practice } from "./practice.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  { score: (earned: string, asked: number) => `Score so far: ${earned} of ${asked}`, reset: "Reset the score" },
  { score: (earned, asked) => `Score total : ${earned} sur ${asked}`, reset: "Remettre à zéro" },
);

/** The running score. It adds each call of judgement once its cost is known, even if the player has moved on. */
export function Score({ practice }: { practice: Practice }) {
  const words = useWords();
  const { earned, asked, unweighed } = useStore(practice.sitting);
  const [first] = unweighed;
  const { answer, fault, waiting } = useAnswer(
    questions.marked,
    first && { position: first.position, call: first.call, weigh: true },
    backgroundEngine,
  );
  useEffect(() => {
    if (first && practice.sitting.value.unweighed.includes(first) && !waiting && (answer || fault))
      practice.settle(first, answer?.credit ?? null);
  }, [practice, first, answer, fault, waiting]);

  if (!asked) return null;
  return (
    <p class="score">
      <strong>{words.score(earned % 1 ? `${Math.floor(earned) || ""}½` : String(earned), asked)}</strong>{" "}
      <button type="button" class="quiet" onClick={() => practice.resetScore()}>
        {words.reset}
      </button>
    </p>
  );
}
