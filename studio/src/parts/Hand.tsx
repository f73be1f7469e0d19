import "./cards.css";
import type { HandView } from "../engine/views.ts";

/** A hand as a row of cards for each suit. `plain` prints it as a book does, for a diagram of several hands. */
export function Hand({ of, plain = false }: { of: HandView; plain?: boolean }) {
  const spoken = of.suits.map(({ suit, ranks }) => `${suit.spoken}: ${ranks.join(" ") || "0"}`).join("; ");
  return (
    <div class={plain ? "hand plain" : "hand"} role="img" aria-label={spoken}>
      {of.suits.map(({ suit, ranks }) => (
        <div key={suit.id} class="holding" data-suit={suit.id}>
          <span class="suit">{suit.text}</span>
          {ranks.map((rank) => (
            <span key={rank} class="rank">
              {rank}
            </span>
          ))}
          {ranks.length === 0 && <span class="void">—</span>}
        </div>
      ))}
    </div>
  );
}
