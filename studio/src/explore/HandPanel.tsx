import { useState } from "preact/hooks";
import { type Asked, ask } from "../engine/ask.ts";
import type { Fault } from "../engine/messages.ts";
import type { PositionView } from "../engine/views.ts";
import { FaultNote } from "../parts/FaultNote.tsx";
import { Hand } from "../parts/Hand.tsx";
import { Meaning } from "../parts/Meaning.tsx";
import { RulePlace } from "../parts/RulePlace.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { setParams } from "../state/route.ts";
import { Alternatives } from "./Alternatives.tsx";
import { placeParams } from "./place.ts";
import * as questions from "./questions.ts";
import { TypedEntry } from "./TypedEntry.tsx";

const useWords = phrases(
  {
    title: (seat: string) => `${seat}’s hand`,
    hint: "Deal a hand, or type one, to see what it calls and why.",
    deal: "Deal a hand",
    type: "Or type a hand, spades first",
    show: "Bid it",
    unreadable: "That hand cannot be read.",
    calls: "The system calls",
    make: "Make this call",
    rule: "Rule:",
    noRule: "No rule covers this hand here.",
    misfits: (facts: string) => `This hand does not fit what its player has shown: ${facts}.`,
    random: "No deal was found that bids this way, so this one is random.",
  },
  {
    title: (seat) => `La main ${/^[AEO]/.test(seat) ? "d’" : "de "}${seat}`,
    hint: "Distribuez ou saisissez une main pour voir ce qu’elle dit, et pourquoi.",
    deal: "Distribuer une main",
    type: "Ou saisissez une main, piques d’abord",
    show: "Enchérir",
    unreadable: "Cette main est illisible.",
    calls: "Le système dit",
    make: "Faire cette enchère",
    rule: "Règle :",
    noRule: "Aucune règle ne prévoit cette main ici.",
    misfits: (facts) => `Cette main ne correspond pas à ce que le joueur a montré : ${facts}.`,
    random: "Aucune donne trouvée ne s’enchérit ainsi : celle-ci est tirée au hasard.",
  },
);

interface Props {
  view: PositionView;
  holding: questions.Holding | undefined;
  bid: Asked<questions.Bid>;
  onCall(call: string): void;
}

/** The hand of the player to call, with its call and the alternatives. */
export function HandPanel({ view, holding, bid, onCall }: Props) {
  const words = useWords();
  const { info, source } = useLoaded();
  const { where, seats, turn } = view.auction;
  const [dealt, setDealt] = useState<{ random?: string; fault?: Fault }>({});
  const seat = turn ?? "";
  const made = bid.answer;

  async function deal() {
    // Face-up cards that no call has been based on are dealt afresh.
    const table = where.auction ? where : { ...where, exposed: "" };
    const { answer, fault } = await ask(questions.deal, source, {
      where: table,
      seed: Math.floor(Math.random() * 1e9),
    });
    setDealt({ random: answer?.fits ? undefined : answer?.hands[seat], fault });
    if (answer) setParams(placeParams({ exposed: answer.exposed }, answer.hands));
  }

  async function read(text: string) {
    const { answer, fault } = await ask(questions.readHand, source, { text });
    if (answer) setParams(placeParams({}, { [seat]: answer }));
    return fault;
  }

  return (
    <>
      <section class="panel hand-panel" aria-busy={bid.waiting}>
        <h2>
          {words.title(seats.find(({ id }) => id === seat)?.text ?? "")} {made && <small>{made.hand.strength}</small>}
        </h2>
        {made ? <Hand of={made.hand} /> : !holding && <p class="hint">{words.hint}</p>}
        <FaultNote fault={bid.fault ?? dealt.fault} lead={bid.fault && words.unreadable} />
        {holding && holding.hand === dealt.random && <p class="note">{words.random}</p>}
        <div aria-live="polite">{made && <Decision bid={made} />}</div>
        <div class="actions">
          {made && (
            <button type="button" class="primary" onClick={() => !bid.waiting && onCall(made.meaning.call.id)}>
              {words.make}
            </button>
          )}
          <button type="button" class={made ? undefined : "primary"} onClick={deal}>
            {words.deal}
          </button>
        </div>
        <TypedEntry
          label={words.type}
          action={words.show}
          failure={words.unreadable}
          example={info.sampleHand}
          read={read}
        />
      </section>
      {holding && made && !bid.waiting && (
        <Alternatives key={JSON.stringify(holding)} view={view} holding={holding} own={made.meaning.call.id} />
      )}
    </>
  );
}

function Decision({ bid }: { bid: questions.Bid }) {
  const words = useWords();
  return (
    <div class="decision">
      {bid.misfits.length > 0 && <p class="note warning">{words.misfits(bid.misfits.join(", "))}</p>}
      <h3>{words.calls}</h3>
      <Meaning of={bid.meaning} />
      <p class="hint">
        {bid.rule ? (
          <>
            {words.rule} <RulePlace of={bid.rule} />
          </>
        ) : (
          words.noRule
        )}
      </p>
    </div>
  );
}
