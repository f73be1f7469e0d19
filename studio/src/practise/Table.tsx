import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/ask.ts";
import type { Fault } from "../engine/messages.ts";
import { BiddingBox } from "../parts/BiddingBox.tsx";
import { CallsSoFar } from "../parts/CallsSoFar.tsx";
import { FaultNote } from "../parts/FaultNote.tsx";
import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import { Ending } from "./Ending.tsx";
import { Mark } from "./Mark.tsx";
import type { Practice } from "./practice.ts";
import * as questions from "./questions.ts";
import { Seat } from "./Seat.tsx";

const useWords = phrases(
  {
    loading: "Laying out the deal…",
    unfit: "This deal no longer fits the system.",
    turn: "Your call",
    routine:
      "Choose a call in the auction to see what it means. Where there is nothing to decide, you pass without being asked.",
    giveUp: "Show the answer",
    skip: "Another deal",
    next: "Next deal",
    answer: "The answer",
    goOn: (call: string) => `Go on with ${call}`,
    keep: (call: string) => `Keep my ${call}`,
  },
  {
    loading: "Mise en place de la donne…",
    unfit: "Cette donne ne convient plus au système.",
    turn: "À vous de parler",
    routine:
      "Choisissez une enchère du tableau pour voir son sens. Quand il n’y a rien à décider, vous passez d’office.",
    giveUp: "Voir la réponse",
    skip: "Une autre donne",
    next: "Donne suivante",
    answer: "La réponse",
    goOn: (call) => `Continuer avec ${call}`,
    keep: (call) => `Garder ${call}`,
  },
);

interface Props {
  practice: Practice;
  board: questions.Board;
}

/** One board: the player's turns, the mark of each, and the end of the auction. */
export function Table({ practice, board }: Props) {
  const words = useWords();
  const { source } = useLoaded();
  const { made, isAgain } = useStore(practice.sitting);
  const { answer: view, fault, waiting } = useAnswer(questions.table, { board, made });
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a phone, a player who has begun is shown the hand, the auction and the box together.
    const isPlaying = view && area.current?.contains(document.activeElement);
    if (isPlaying && matchMedia("(width < 46rem)").matches) area.current?.scrollIntoView();
  }, [view]);
  const next = (
    <button type="button" class="primary" onClick={() => practice.next(source)}>
      {words.next}
    </button>
  );
  if (!view) {
    return (
      <section class="panel no-board">
        {fault ? <FaultNote fault={fault} lead={words.unfit} /> : <p class="working">{words.loading}</p>}
        {fault && next}
      </section>
    );
  }

  const last = view.turns.at(-1);
  const isHeld = last && (isAgain || (!last.isRight && !last.goOn));
  const isOver = !view.asked && !isHeld;
  return (
    // The second half of a double click would land on the next turn's box, or on a button that took its place.
    <div
      ref={area}
      class="table"
      aria-busy={waiting}
      onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}
    >
      <div>
        <Seat view={view} seat={board.seat} isAgain={isAgain} />
        <div class="latest" aria-live="polite">
          {last?.isRight && !isHeld && <Mark key={last.position.auction} of={last} />}
          {view.asked && <p class="unseen">{callsSince(view, board.seat)}</p>}
        </div>
      </div>
      <div>
        {view.asked && <Box practice={practice} view={view} position={view.asked} />}
        {isHeld && (
          <section key={last.position.auction} class="panel answer">
            <h2 tabIndex={-1} data-focus>
              {words.answer}
            </h2>
            <div aria-live="polite">
              <Mark of={last} />
            </div>
            <div class="actions">{isAgain ? next : <GoOn practice={practice} turn={last} />}</div>
          </section>
        )}
        {isOver && <Ending view={view} board={board} next={next} />}
      </div>
      {isOver && <CallsSoFar auction={view.auction} meanings={view.meanings} />}
    </div>
  );
}

/** The calls since the player's own last one, for a screen reader. */
function callsSince({ auction: { calls, seats }, turns }: questions.TableView, seat: string): string {
  const since = turns.length ? calls.findLastIndex((each) => each.seat === seat) + 1 : 0;
  const spoken = calls.map((each) => `${seats.find(({ id }) => id === each.seat)?.spoken} ${each.call.spoken}.`);
  return spoken.slice(since).join(" ");
}

function Box({
  practice,
  view,
  position,
}: {
  practice: Practice;
  view: questions.TableView;
  position: questions.Position;
}) {
  const words = useWords();
  const { source } = useLoaded();
  const [fault, setFault] = useState<Fault>();
  const call = async (call: string) => setFault(await practice.call(source, { position, call }, view.turns));
  return (
    <section class="panel box-panel">
      <h2 class="obvious" tabIndex={-1} data-focus={view.turns.length > 0 || undefined}>
        {words.turn}
      </h2>
      <BiddingBox calls={view.box} onCall={call} />
      <FaultNote fault={fault} />
      <div class="actions">
        <button type="button" onClick={() => call("")}>
          {words.giveUp}
        </button>
        <button type="button" onClick={() => practice.next(source)}>
          {words.skip}
        </button>
      </div>
      <p class="hint">{words.routine}</p>
    </section>
  );
}

/** After a wrong call the player chooses: the auction that the system meant, or where their own call leads. */
function GoOn({ practice, turn: { position, call } }: { practice: Practice; turn: questions.Turn }) {
  const words = useWords();
  const { answer } = useAnswer(questions.marked, { position, call });
  if (!answer) return null;
  return (
    <>
      <button type="button" class="primary" onClick={() => practice.goOn(position, "system")}>
        <Suits text={words.goOn(answer.system.call.text)} />
      </button>
      {answer.difference && (
        <button type="button" onClick={() => practice.goOn(position, "mine")}>
          <Suits text={words.keep(answer.difference.meaning.call.text)} />
        </button>
      )}
    </>
  );
}
