import { ask, useAnswer } from "../engine/ask.ts";
import type { AuctionView } from "../engine/views.ts";
import { DealDiagram } from "../parts/DealDiagram.tsx";
import { FaultNote } from "../parts/FaultNote.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { setParams } from "../state/route.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  {
    title: "All the hands",
    bidOut: "Bid to the end",
    clash: "These hands are not one deal: a card is in two of them.",
  },
  {
    title: "Toutes les mains",
    bidOut: "Enchérir jusqu’au bout",
    clash: "Ces mains ne forment pas une donne : une carte figure dans deux d’entre elles.",
  },
);

/** The hands of all the seats, once each has one. */
export function DealPanel({ auction, hands }: { auction: AuctionView; hands: questions.Hands }) {
  const words = useWords();
  const { source } = useLoaded();
  const isWhole = auction.seats.every(({ id }) => hands[id]);
  const { answer, fault } = useAnswer(questions.showHands, isWhole ? { hands } : undefined);
  if (!answer) return <FaultNote fault={auction.turn ? undefined : fault} />;

  async function bidOut() {
    const whole = await ask(questions.bidOut, source, { where: auction.where, hands });
    if (whole.answer) setParams({ auction: whole.answer });
  }

  return (
    <section class="panel deal-panel">
      <h2>{words.title}</h2>
      {answer.length ? <DealDiagram hands={answer} /> : <p class="note warning">{words.clash}</p>}
      <div class="actions">
        <button type="button" aria-disabled={!auction.turn} onClick={bidOut}>
          {words.bidOut}
        </button>
      </div>
    </section>
  );
}
