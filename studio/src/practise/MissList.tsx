import { useEffect } from "preact/hooks";
import { useAnswer } from "../engine/ask.ts";
import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { MOST_MISSES } from "./misses.ts";
import type { Practice } from "./practice.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  {
    title: (count: number) => `Missed positions (${count})`,
    about: `They come back between new deals until you get them right. The latest ${MOST_MISSES} are kept.`,
    only: "Practise only these",
    forget: "Forget",
    forgetAll: "Forget them all",
    sure: "Forget all the positions that you missed with this system?",
    first: "First to speak",
  },
  {
    title: (count) => `Positions manquées (${count})`,
    about: `Elles reviennent entre les nouvelles donnes jusqu’à ce que vous les réussissiez. Les ${MOST_MISSES} dernières sont conservées.`,
    only: "Ne travailler que celles-ci",
    forget: "Oublier",
    forgetAll: "Tout oublier",
    sure: "Oublier toutes les positions manquées avec ce système ?",
    first: "Premier à parler",
  },
);

/** The misses that wait, without their answers. One that is no position of the game as it is now is left out. */
export function MissList({ practice }: { practice: Practice }) {
  const words = useWords();
  const misses = useStore(practice.misses);
  const { topic } = useStore(practice.sitting);
  const { answer = [] } = useAnswer(questions.missed, misses.length ? { misses } : undefined);

  useEffect(() => {
    const refresh = () => practice.readMisses();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [practice]);

  if (!answer.length) return null;
  return (
    <details class="panel misses">
      <summary>{words.title(answer.length)}</summary>
      <p class="hint">{words.about}</p>
      <div class="actions">
        {topic !== null && (
          <button type="button" onClick={() => setParams({ misses: "only" })}>
            {words.only}
          </button>
        )}
        <button type="button" onClick={() => confirm(words.sure) && practice.forget(misses)}>
          {words.forgetAll}
        </button>
      </div>
      <ul class="meanings">
        {answer.map(({ position, hand, calls }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the next miss takes over the button, and so the focus
          <li key={place}>
            <span id={`miss-${place}`}>
              <Suits text={hand} />
              <span class="shows">
                <Suits text={calls ? `${calls} – ?` : words.first} />
              </span>
            </span>
            <button type="button" aria-describedby={`miss-${place}`} onClick={() => practice.forget([position])}>
              {words.forget}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
