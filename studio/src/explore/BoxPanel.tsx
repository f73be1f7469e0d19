import { useState } from "preact/hooks";
import { useAnswer, usePrefetch } from "../engine/ask.ts";
import type { PositionView } from "../engine/views.ts";
import { BiddingBox } from "../parts/BiddingBox.tsx";
import { Meaning } from "../parts/Meaning.tsx";
import { textOf } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  {
    turn: (seat: string) => `${seat} to call`,
    over: "The auction is over",
    mouse: "Point at a call to see what it means. Click to make it.",
    finger: "Tap a call to see what it means. Tap it again to make it.",
    choices: "The system’s calls here",
  },
  {
    turn: (seat) => `${seat} a la parole`,
    over: "Les enchères sont terminées",
    mouse: "Survolez une enchère pour voir son sens. Cliquez pour la faire.",
    finger: "Touchez une enchère pour voir son sens, puis encore une fois pour la faire.",
    choices: "Les enchères du système ici",
  },
);

interface Props {
  view: PositionView;
  onCall(call: string): void;
}

/** The bidding box, with the meaning of the call that is pointed at. */
export function BoxPanel({ view, suggested, onCall }: Props & { suggested?: string }) {
  const words = useWords();
  const { where, seats, turn } = view.auction;
  const [pointing, setPointing] = useState({ auction: "", call: "" });
  const pointed = pointing.auction === where.auction ? pointing.call : "";
  const chosen = view.choices.find(({ call }) => call.id === pointed);
  const other = useAnswer(questions.meaning, pointed && !chosen ? { where, call: pointed } : undefined);
  const meaning = chosen ?? (other.waiting ? undefined : other.answer);
  const likely = pointed || suggested || view.box.find(({ legal }) => legal)?.call.id;
  usePrefetch(questions.position, turn ? { where: { ...where, auction: `${where.auction} ${likely}` } } : undefined);
  return (
    <section class="panel box-panel">
      <h2 class="obvious" tabIndex={-1} data-focus aria-live="polite">
        {turn ? words.turn(textOf(seats, turn)) : words.over}
      </h2>
      <div class="preview" aria-live="polite">
        {meaning && <Meaning of={meaning} />}
        {turn && !pointed && <p class="hint">{matchMedia("(hover: none)").matches ? words.finger : words.mouse}</p>}
      </div>
      <BiddingBox
        calls={view.box}
        choices={view.choices}
        pointed={pointed}
        suggested={suggested}
        onPoint={(call) => call !== pointed && setPointing({ auction: where.auction, call })}
        onCall={onCall}
      />
    </section>
  );
}

/** Every call that the system uses here, to read at a glance. */
export function Choices({ view, onCall }: Props) {
  const words = useWords();
  return (
    <section class="panel choices">
      <h2>{words.choices}</h2>
      <ul class="meanings">
        {view.choices.map((choice) => (
          <li key={choice.call.id}>
            <button type="button" onClick={() => onCall(choice.call.id)}>
              <Meaning of={choice} brief />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
