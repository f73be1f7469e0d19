import { useState } from "preact/hooks";
import { type Asked, ask } from "../engine/ask.ts";
import type { Fault } from "../engine/messages.ts";
import type { PositionView } from "../engine/views.ts";
import { FaultNote } from "../parts/FaultNote.tsx";
import { Hand } from "../parts/Hand.tsx";
import { Meaning } from "../parts/Meaning.tsx";
import { RuleLine } from "../parts/RulePlace.tsx";
import { textOf } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { route, setParams } from "../state/route.ts";
import { Alternatives } from "./Alternatives.tsx";
import { placeParams } from "./place.ts";
import * as questions from "./questions.ts";
import { TypedEntry } from "./TypedEntry.tsx";

const useWords = phrases(
  {
    title: (seat: string) => `${seat}’s hand`,
    hint: "Deal a hand, or type one, to see what it calls and why.",
    deal: "Deal a hand",
    dealing: "Dealing…",
    type: "Or type a hand, spades first",
    show: "Bid it",
    unreadable: "That hand cannot be read.",
    calls: "The system calls",
    make: "Make this call",
    misfits: (facts: string) => `This hand does not fit what its player has shown: ${facts}.`,
    random: "No deal was found that bids this way, so this one is random.",
  },
  {
    title: (seat) => `La main ${/^[AEO]/.test(seat) ? "d’" : "de "}${seat}`,
    hint: "Distribuez ou saisissez une main pour voir ce qu’elle dit, et pourquoi.",
    deal: "Distribuer une main",
    dealing: "Distribution…",
    type: "Ou saisissez une main, piques d’abord",
    show: "Enchérir",
    unreadable: "Cette main est illisible.",
    calls: "Le système dit",
    make: "Faire cette enchère",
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
  const [dealt, setDealt] = useState<{ isWaiting?: boolean; random?: string; fault?: Fault }>({});
  const seat = turn ?? "";
  const made = bid.answer;

  async function deal() {
    if (dealt.isWaiting) return;
    const asked = route.value;
    setDealt({ ...dealt, isWaiting: true });
    // Face-up cards that no call has been based on are dealt afresh.
    const table = where.auction ? where : { ...where, exposed: "" };
    const { answer, fault } = await ask(questions.deal, source, {
      where: table,
      seed: Math.floor(Math.random() * 1e9),
    });
    setDealt({ random: answer?.fits ? undefined : answer?.hands[seat], fault });
    if (answer && route.value === asked) setParams(placeParams({ exposed: answer.exposed }, answer.hands));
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
          {words.title(textOf(seats, seat))} {made && <small>{made.hand.strength}</small>}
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
          {dealt.isWaiting && <p class="working">{words.dealing}</p>}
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
      <RuleLine of={bid.rule} />
    </div>
  );
}
