import "./cards.css";
import type { HandView, Named } from "../engine/views.ts";
import { Hand } from "./Hand.tsx";

/** The hands of a deal: four round the compass, and other numbers in rows. Those that are `ours` are shaded. */
export function DealDiagram({ hands }: { hands: { seat: Named; hand: HandView; ours?: boolean }[] }) {
  const isCompass = hands.every(({ seat }) => "NESW".includes(seat.id));
  return (
    <div class="deal-diagram">
      {hands.map(({ seat, hand, ours }) => (
        <div key={seat.id} data-seat={isCompass ? seat.id : undefined} data-ours={ours}>
          <p>
            <b>{seat.text}</b> <span class="hint">{hand.strength}</span>
          </p>
          <Hand of={hand} plain />
        </div>
      ))}
    </div>
  );
}
