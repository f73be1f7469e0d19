import { useState } from "preact/hooks";
import { useAnswer } from "../engine/ask.ts";
import type { PositionView } from "../engine/views.ts";
import { backgroundEngine } from "../parts/background.ts";
import { FaultNote } from "../parts/FaultNote.tsx";
import { useFocusKeeper } from "../parts/focus.ts";
import { Meaning } from "../parts/Meaning.tsx";
import { RulePlace } from "../parts/RulePlace.tsx";
import { Name, Suits } from "../parts/Suits.tsx";
import { language, phrases } from "../state/language.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  {
    title: "Other calls",
    whyNot: "Why not…",
    choose: "Choose a call",
    used: "In the system",
    unused: "Outside the system",
    rules: "Rule by rule",
    weighed: "How they would score",
    weighing: "Trying them on many deals…",
    stop: "Stop",
    resume: "Work it out",
    own: "the system’s call",
    level: "too close to tell",
    alone: "No other call looks better.",
    method: "Each call is bid out on deals that fit the auction, and the tricks are estimated.",
    units: { IMPs: "IMPs", matchpoints: "% of a top", points: "points" },
  },
  {
    title: "Les autres enchères",
    whyNot: "Pourquoi pas…",
    choose: "Choisissez une enchère",
    used: "Dans le système",
    unused: "Hors système",
    rules: "Règle par règle",
    weighed: "Ce qu’elles rapporteraient",
    weighing: "Essai sur de nombreuses donnes…",
    stop: "Arrêter",
    resume: "Faire le calcul",
    own: "l’enchère du système",
    level: "trop serré pour trancher",
    alone: "Aucune autre enchère ne paraît meilleure.",
    method: "Chaque enchère est menée à son terme sur des donnes compatibles, dont les levées sont estimées.",
    units: { IMPs: "IMP", matchpoints: "% d’un top", points: "points" },
  },
);

interface Props {
  view: PositionView;
  holding: questions.Holding;
  /** The system's call. */
  own: string;
}

/** Why a hand does not make another call, and what the other calls would gain or lose. */
export function Alternatives({ view, holding, own }: Props) {
  const words = useWords();
  const [wanted, setCall] = useState("");
  const call = wanted === own ? "" : wanted;
  const whyNot = useAnswer(questions.whyNot, call ? { ...holding, call } : undefined);
  const others = view.box.filter((each) => each.legal && each.call.id !== own).map((each) => each.call);
  const isUsed = (id: string) => view.choices.some((choice) => choice.call.id === id);
  return (
    <section class="panel alternatives">
      <h2>{words.title}</h2>
      <label class="field">
        <span>{words.whyNot}</span>
        <select value={call} onChange={(event) => setCall(event.currentTarget.value)}>
          <option value="">{words.choose}</option>
          {[words.used, words.unused].map((label) => (
            <optgroup key={label} label={label}>
              {others
                .filter(({ id }) => isUsed(id) === (label === words.used))
                .map(({ id, text, spoken }) => (
                  <option key={id} value={id} aria-label={spoken}>
                    {text}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      <div aria-live="polite">{whyNot.answer && <Objection of={whyNot.answer} />}</div>
      <FaultNote fault={whyNot.fault} />
      <Weighing holding={holding} call={call} />
    </section>
  );
}

function Weighing({ holding, call }: { holding: questions.Holding; call: string }) {
  const words = useWords();
  const [isStopped, setStopped] = useState(false);
  const area = useFocusKeeper();
  const { answer, fault, waiting } = useAnswer(
    questions.weigh,
    isStopped ? undefined : { ...holding, call },
    backgroundEngine,
  );

  function stopOrResume() {
    if (!isStopped) backgroundEngine.stop();
    setStopped(!isStopped);
  }

  return (
    <div ref={area}>
      <h3 tabIndex={-1} data-focus>
        {words.weighed}
      </h3>
      <FaultNote fault={fault} />
      {waiting && <p class="working">{words.weighing}</p>}
      {waiting || isStopped ? (
        <button type="button" onClick={stopOrResume}>
          {isStopped ? words.resume : words.stop}
        </button>
      ) : (
        answer && <Weighed calls={answer} />
      )}
    </div>
  );
}

function Objection({ of }: { of: questions.WhyNot }) {
  const words = useWords();
  return (
    <div class="objection">
      <Meaning of={of.meaning} />
      <p>
        <Suits text={of.objection} />
      </p>
      {of.rules.length > 0 && (
        <details>
          <summary>{words.rules}</summary>
          <ul>
            {of.rules.map(({ rule, reason }) => (
              <li key={`${rule.file} ${rule.line} ${reason}`}>
                <RulePlace of={rule} />. <Suits text={reason} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function Weighed({ calls }: { calls: questions.Weighed[] }) {
  const words = useWords();
  function gain({ own, gain, margin, unit }: questions.Weighed) {
    if (own) return words.own;
    const digits = unit === "IMPs" ? 1 : 0;
    const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    const figure = gain.toLocaleString(language.value, { ...format, signDisplay: "exceptZero" }).replace("-", "−");
    const interval = `${figure} ± ${margin.toLocaleString(language.value, format)} ${words.units[unit]}`;
    return Math.abs(gain) > margin ? interval : `${interval}: ${words.level}`;
  }
  return (
    <>
      <ul class="meanings weighed">
        {calls.map((each) => (
          <li key={each.call.id} class="meaning">
            <span class="call-card" data-call={each.call.id}>
              <Name of={each.call} />
            </span>
            <span>
              <span class="says">{gain(each)}</span>
              <span class="shows">
                <Suits text={each.endings.join(" · ")} />
              </span>
            </span>
          </li>
        ))}
      </ul>
      <p class="hint">{calls.length === 1 ? words.alone : words.method}</p>
    </>
  );
}
