import { useAnswer } from "../engine/ask.ts";
import { backgroundEngine } from "../parts/background.ts";
import { FaultNote } from "../parts/FaultNote.tsx";
import { Meaning } from "../parts/Meaning.tsx";
import { RuleLine } from "../parts/RulePlace.tsx";
import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  {
    yours: "What your call would mean",
    weighing: "Working out what it costs…",
    pass: "The system passes too.",
  },
  {
    yours: "Ce que voudrait dire votre enchère",
    weighing: "Calcul de ce qu’elle coûte…",
    pass: "Le système passe aussi.",
  },
);

/** The mark of a call, at once. What it costs follows from the other worker. */
export function Mark({ of: { position, call, isRight } }: { of: questions.Turn }) {
  const words = useWords();
  const quick = useAnswer(questions.marked, { position, call });
  const hasCost = quick.answer?.difference?.hasCost;
  const weighed = useAnswer(questions.marked, hasCost ? { position, call, weigh: true } : undefined, backgroundEngine);
  const mark = (weighed.waiting ? undefined : weighed.answer) ?? quick.answer;
  if (!mark) return <FaultNote fault={quick.fault} />;
  const { verdict, credit, system, rule, difference } = mark;
  const isPlainPass = isRight && call === "P";
  return (
    <div class="verdict" data-credit={isPlainPass ? undefined : (credit ?? undefined)}>
      <p class="headline">
        <Suits text={isPlainPass ? words.pass : verdict} />
      </p>
      <Meaning of={system} brief={isRight} />
      {(rule || !isPlainPass) && <RuleLine of={rule} />}
      {difference && (
        <>
          <h3>{words.yours}</h3>
          <Meaning of={difference.meaning} />
          <p>
            <Suits text={difference.reason} />
          </p>
          <p>{difference.consequence}</p>
          {weighed.waiting && <p class="working">{words.weighing}</p>}
          <FaultNote fault={weighed.fault} />
        </>
      )}
    </div>
  );
}
