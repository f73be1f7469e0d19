import type { ComponentChildren } from "preact";
import { placeParams } from "../explore/place.ts";
import { DealDiagram } from "../parts/DealDiagram.tsx";
import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { linkTo } from "../state/route.ts";
import { Mark } from "./Mark.tsx";
import type { Board, TableView } from "./questions.ts";

const useWords = phrases(
  {
    tally: (right: number, all: number) => `Calls that were the system’s: ${right} of ${all}.`,
    allRight: "You bid this deal as the system does.",
    explore: "Open in the explorer",
    differences: "Where you differed",
  },
  {
    tally: (right, all) => `Enchères conformes au système : ${right} sur ${all}.`,
    allRight: "Vous avez enchéri cette donne comme le système.",
    explore: "Ouvrir dans l’explorateur",
    differences: "Vos écarts",
  },
);

interface Props {
  view: TableView;
  board: Board;
  next: ComponentChildren;
}

/** A finished auction: the contract, all the hands, and the player's wrong calls. */
export function Ending({ view, board, next }: Props) {
  const words = useWords();
  const { auction, hands, turns } = view;
  const wrong = turns.filter(({ isRight }) => !isRight);
  const dealt = auction.seats.flatMap((seat) => {
    const hand = hands[seat.id];
    return hand ? { seat, hand, ours: seat.id === board.seat } : [];
  });
  return (
    <section class="panel ending">
      <h2 tabIndex={-1} data-focus>
        <Suits text={auction.outcome ?? ""} />
      </h2>
      <p>{wrong.length ? words.tally(turns.length - wrong.length, turns.length) : words.allRight}</p>
      <div class="actions">
        {next}
        <a class="button" href={linkTo("explore", placeParams(auction.where, board.hands))}>
          {words.explore}
        </a>
      </div>
      <DealDiagram hands={dealt} />
      {wrong.length > 0 && (
        <details>
          <summary>{words.differences}</summary>
          {wrong.map((turn) => (
            <Mark key={turn.position.auction} of={turn} />
          ))}
        </details>
      )}
    </section>
  );
}
