import "./cards.css";
import type { ComponentChildren } from "preact";
import type { AuctionView, Named } from "../engine/views.ts";
import { phrases } from "../state/language.ts";
import { Name, Suits } from "./Suits.tsx";

const useWords = phrases(
  { auction: "The auction", vulnerable: "vulnerable", turn: "to call", faceUp: "Face up:" },
  { auction: "Les enchères", vulnerable: "vulnérable", turn: "à parler", faceUp: "Cartes visibles :" },
);

interface Props {
  of: AuctionView;
  /** Draws a call in another way, for example as a button. `turn` counts from 0. */
  cell?(call: Named, turn: number): ComponentChildren;
}

/** Each row holds the turn at which each seat spoke. A seat that is passed over has none. */
function rowsOf({ seats, calls, turn }: AuctionView): (number | undefined)[][] {
  const rows: (number | undefined)[][] = [];
  let last = seats.length;
  [...calls.map(({ seat }) => seat), ...(turn ? [turn] : [])].forEach((seat, index) => {
    const column = seats.findIndex(({ id }) => id === seat);
    if (column <= last) rows.push(seats.map(() => undefined));
    rows.at(-1)?.splice(column, 1, index);
    last = column;
  });
  return rows;
}

export function AuctionTable({ of, cell = (call) => <Name of={call} /> }: Props) {
  const words = useWords();
  function content(turn: number) {
    const made = of.calls[turn];
    return made ? cell(made.call, turn) : <Name of={{ id: "?", text: "?", spoken: words.turn }} />;
  }
  return (
    <div class="auction">
      <table aria-label={words.auction} style={{ "--seats": of.seats.length }}>
        <thead>
          <tr>
            {of.seats.map((seat) => (
              <th key={seat.id} scope="col" class={seat.vulnerable ? "vulnerable" : undefined}>
                {seat.text}
                {seat.vulnerable && <span class="unseen">, {words.vulnerable}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowsOf(of).map((row) => (
            <tr key={row.find((turn) => turn !== undefined)}>
              {row.map((turn, column) => (
                <td key={of.seats[column]?.id} class={turn === of.calls.length ? "next" : undefined}>
                  {turn !== undefined && content(turn)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {of.exposed.length > 0 && (
        <p class="exposed">
          {words.faceUp}
          {of.exposed.map((card) => (
            <Name key={card.id} of={card} />
          ))}
        </p>
      )}
      {of.outcome && (
        <p class="outcome">
          <Suits text={of.outcome} />
        </p>
      )}
    </div>
  );
}
