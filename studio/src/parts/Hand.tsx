import "./cards.css";
import type { HandView } from "../engine/views.ts";
import { phrases } from "../state/language.ts";

const useWords = phrases({ void: "void" }, { void: "chicane" });

/** A hand as a row of cards for each suit. `plain` prints it as a book does, for a diagram of several hands. */
export function Hand({ of, plain = false }: { of: HandView; plain?: boolean }) {
  const words = useWords();
  const spoken = of.suits.map(({ suit, ranks }) => `${suit.spoken}: ${ranks.join(" ") || words.void}`).join("; ");
  return (
    <div class={plain ? "hand plain" : "hand cards"} role="img" aria-label={spoken}>
      {of.suits.map(({ suit, ranks }) => (
        <div key={suit.id} class="holding" data-suit={suit.id}>
          <span class="suit">{suit.text}</span>
          {ranks.map((rank) => (
            <span key={rank} class="rank" data-symbol={suit.text}>
              {rank}
            </span>
          ))}
          {ranks.length === 0 && <span class="void">—</span>}
        </div>
      ))}
    </div>
  );
}
