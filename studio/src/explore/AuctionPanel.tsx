import { ask } from "../engine/ask.ts";
import type { Named, PositionView, Where } from "../engine/views.ts";
import { AuctionTable } from "../parts/AuctionTable.tsx";
import { Name, textOf } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { route, setParams } from "../state/route.ts";
import { cleared } from "./place.ts";
import * as questions from "./questions.ts";
import { TypedEntry } from "./TypedEntry.tsx";

const useWords = phrases(
  {
    auction: "The auction",
    dealer: "Dealer",
    vulnerability: "Vulnerability",
    undo: "Take back",
    restart: "Start again",
    back: (call: string) => `${call}: go back to this call`,
    type: "Type an auction",
    show: "Show",
    unreadable: "That auction cannot be read.",
  },
  {
    auction: "Les enchères",
    dealer: "Donneur",
    vulnerability: "Vulnérabilité",
    undo: "Reprendre",
    restart: "Recommencer",
    back: (call) => `${call} : revenir à cette enchère`,
    type: "Saisir des enchères",
    show: "Afficher",
    unreadable: "Ces enchères sont illisibles.",
  },
);

export function AuctionPanel({ view: { auction } }: { view: PositionView }) {
  const words = useWords();
  const { info } = useLoaded();
  const { where, calls } = auction;
  const before = (turn: number) => calls.slice(0, turn).map(({ call }) => call.id);
  const backTo = (turn: number) => setParams({ auction: before(turn).join(" ") });

  return (
    <section class="panel auction-panel">
      <h2 class="obvious">{words.auction}</h2>
      <AuctionTable
        of={auction}
        cell={(call, turn) => (
          <button type="button" aria-label={words.back(call.spoken)} onClick={() => backTo(turn)}>
            <Name of={call} />
          </button>
        )}
      />
      <div class="actions">
        <button type="button" aria-disabled={!calls.length} onClick={() => calls.length && backTo(calls.length - 1)}>
          {words.undo}
        </button>
        <button type="button" onClick={() => setParams(cleared(route.value.params))}>
          {words.restart}
        </button>
      </div>
      <details>
        <summary>
          {words.dealer} {textOf(info.seats, where.dealer)}
          {info.vulnerabilities.map(({ id, text }) => id === where.vulnerable && ` · ${text}`)}
        </summary>
        <div class="fields">
          <Condition label={words.dealer} name="dealer" value={where.dealer} among={info.seats} />
          <Condition
            label={words.vulnerability}
            name="vulnerable"
            value={where.vulnerable}
            among={info.vulnerabilities}
          />
        </div>
      </details>
    </section>
  );
}

function Condition({ label, name, value, among }: { label: string; name: string; value: string; among: Named[] }) {
  if (!among.length) return null;
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => setParams({ [name]: event.currentTarget.value })}>
        {among.map(({ id, text }) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A line to type a whole auction in. */
export function TypedAuction({ where }: { where: Where }) {
  const words = useWords();
  const { source } = useLoaded();

  async function read(text: string) {
    const { answer, fault } = await ask(questions.readAuction, source, { where: { ...where, auction: text } });
    if (answer) setParams({ auction: answer.auction });
    return fault;
  }

  return (
    <div class="panel typed-auction">
      <TypedEntry label={words.type} action={words.show} failure={words.unreadable} read={read} />
    </div>
  );
}
