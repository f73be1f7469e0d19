import { Fragment } from "preact";
import type { Named, Where } from "../engine/views.ts";
import { placeParams } from "../explore/place.ts";
import { AuctionTable } from "../parts/AuctionTable.tsx";
import { DealDiagram } from "../parts/DealDiagram.tsx";
import { Meaning } from "../parts/Meaning.tsx";
import { RuleLine } from "../parts/RulePlace.tsx";
import { Name, Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { linkTo, setParams } from "../state/route.ts";
import type { Result } from "./kept.ts";
import type { BoardView, DepartureView } from "./questions.ts";

const useWords = phrases(
  {
    note: "see note",
    made: "At the table",
    system: "The system’s call",
    explore: "Open in the explorer",
  },
  {
    note: "voir la note",
    made: "À la table",
    system: "L’enchère du système",
    explore: "Ouvrir dans l’explorateur",
  },
);

interface Props {
  board: BoardView;
  result: Result;
  /** Whether the system in use is still that of the review, so that a rule's line can be linked to. */
  isCurrent: boolean;
}

/** Scroll to a board of the review, and give it the focus. */
export function showBoard(place: number): void {
  const heading = document.getElementById(`board-${place}`);
  heading?.scrollIntoView();
  heading?.focus();
}

export function BoardPanel({ board, result, isCurrent }: Props) {
  const words = useWords();
  const { place, heading, setting, hands, auction, scores, skipped, remark, departures } = board;

  function cell(call: Named, turn: number) {
    const number = departures.findIndex(({ index }) => index === turn) + 1;
    if (!number) return <Name of={call} />;
    return (
      <span class="departing" data-agreement={departures[number - 1]?.breaksAgreement}>
        <Name of={call} />
        <span class="unseen">, {words.note}</span> <span class="number">{number}</span>
      </span>
    );
  }

  return (
    <section class="panel board" lang={result.language}>
      <h2 id={`board-${place}`} tabIndex={-1}>
        {heading}
      </h2>
      <p class="hint">{setting}</p>
      <div class="table">
        <DealDiagram hands={hands} />
        <div>
          {auction && <AuctionTable of={{ ...auction, outcome: null }} cell={cell} />}
          <dl class="scores">
            {scores.map(([label, text]) => (
              <Fragment key={label}>
                <dt>{label}</dt>
                <dd>
                  <Suits text={text} />
                </dd>
              </Fragment>
            ))}
          </dl>
          {remark && <p class={skipped ? "note warning" : "note"}>{remark}</p>}
          {auction && !skipped && !departures.length && (
            <ExplorerLink board={board} result={result} where={auction.where} />
          )}
        </div>
      </div>
      {departures.map((departure, before) => (
        <Departure key={departure.index} of={departure} number={before + 1} {...{ board, result, isCurrent }} />
      ))}
    </section>
  );
}

function Departure({ of, number, board, result, isCurrent }: Props & { of: DepartureView; number: number }) {
  const words = useWords();
  return (
    <div class="departure" data-agreement={of.breaksAgreement}>
      <h3>
        <span class="number">{number}</span> {of.kind}
      </h3>
      <p>
        <Suits text={of.choice} />
      </p>
      <dl class="calls">
        <div>
          <dt>{words.made}</dt>
          <dd>
            <Meaning of={of.made} brief />
          </dd>
        </div>
        <div>
          <dt>{words.system}</dt>
          <dd>
            <Meaning of={of.system} brief />
            {of.rule && <RuleLine of={{ ...of.rule, own: of.rule.own && isCurrent }} />}
          </dd>
        </div>
      </dl>
      <p>
        <b>{of.cost}.</b> <Suits text={of.doubt} />
      </p>
      <ExplorerLink board={board} result={result} where={of.where} />
    </div>
  );
}

/** A link to a position with the board's hands, by the system of the review. Back then returns to the board. */
function ExplorerLink({ board, result, where }: Omit<Props, "isCurrent"> & { where: Where }) {
  const words = useWords();
  const hands = Object.fromEntries(board.hands.map(({ seat, cards }) => [seat.id, cards]));
  return (
    <a
      class="explore"
      href={linkTo("explore", { ...result.system, ...placeParams(where, hands) })}
      onClick={() => setParams({ board: String(board.place) }, { replace: true })}
    >
      {words.explore}
      <span class="unseen">, {board.heading}</span>
    </a>
  );
}
