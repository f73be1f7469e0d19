import { useState } from "preact/hooks";
import { AuctionTable } from "../parts/AuctionTable.tsx";
import { Hand } from "../parts/Hand.tsx";
import { Meaning } from "../parts/Meaning.tsx";
import { Name, Suits, textOf } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import type { TableView } from "./questions.ts";

const useWords = phrases(
  {
    you: (seat: string) => `You are ${seat}`,
    again: "You missed this one before.",
    dealer: "Dealer",
    meaning: (call: string) => `${call}: what it means`,
    alert: "Alert:",
  },
  {
    you: (seat) => `Vous êtes ${seat}`,
    again: "Vous aviez manqué cette position.",
    dealer: "Donneur",
    meaning: (call) => `${call} : voir son sens`,
    alert: "Alerte :",
  },
);

/** What the player sees at the table: their hand, and the auction, whose calls can be asked about. */
export function Seat({ view, seat, isAgain }: { view: TableView; seat: string; isAgain: boolean }) {
  const words = useWords();
  const { info } = useLoaded();
  const { auction, meanings, hands, alerts } = view;
  const [pointed, setPointed] = useState({ turn: -1, length: 0 });
  const asked = pointed.length === meanings.length ? pointed.turn : -1;
  const [hand, meaning] = [hands[seat], meanings[asked]];
  const vulnerability = textOf(info.vulnerabilities, auction.where.vulnerable);
  return (
    <section class="panel seat-panel">
      {isAgain && <p class="note warning">{words.again}</p>}
      <h2 tabIndex={-1} data-focus>
        {words.you(textOf(auction.seats, seat))} <small>{hand?.strength}</small>
      </h2>
      {hand && <Hand of={hand} />}
      <p class="hint">
        {words.dealer} {textOf(auction.seats, auction.where.dealer)}
        {vulnerability && ` · ${vulnerability}`}
      </p>
      <AuctionTable
        of={{ ...auction, turn: auction.turn === seat ? seat : null, outcome: null }}
        cell={(call, turn) => (
          <button
            type="button"
            aria-label={words.meaning(call.spoken)}
            aria-pressed={turn === asked}
            onClick={() => setPointed({ turn: turn === asked ? -1 : turn, length: meanings.length })}
          >
            <Name of={call} />
          </button>
        )}
      />
      <div class="asked" aria-live="polite">
        {meaning && <Meaning of={meaning} />}
        {alerts.map((alert) => (
          <p key={alert} class="note warning">
            {words.alert} <Suits text={alert} />
          </p>
        ))}
      </div>
    </section>
  );
}
