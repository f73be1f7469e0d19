import type { AuctionView, MeaningView } from "../engine/views.ts";
import { phrases } from "../state/language.ts";
import { Meaning } from "./Meaning.tsx";
import { textOf } from "./Suits.tsx";

const useWords = phrases({ title: "What has been shown" }, { title: "Ce qui a été montré" });

/** Each call so far with its meaning. */
export function CallsSoFar({ auction, meanings }: { auction: AuctionView; meanings: MeaningView[] }) {
  const words = useWords();
  if (!meanings.length) return null;
  return (
    <section class="panel so-far">
      <h2>{words.title}</h2>
      <ol class="meanings">
        {meanings.map((meaning, turn) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a call is known by its turn
          <li key={turn}>
            <span class="seat">{textOf(auction.seats, auction.calls[turn]?.seat)}</span>
            <Meaning of={meaning} />
          </li>
        ))}
      </ol>
    </section>
  );
}
