import { ask } from "../engine/ask.ts";
import type { Named, PositionView } from "../engine/views.ts";
import { AuctionTable } from "../parts/AuctionTable.tsx";
import { Meaning } from "../parts/Meaning.tsx";
import { Name } from "../parts/Suits.tsx";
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
    soFar: "What has been shown",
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
    soFar: "Ce qui a été montré",
  },
);

export function AuctionPanel({ view: { auction } }: { view: PositionView }) {
  const words = useWords();
  const { info, source } = useLoaded();
  const { where, calls } = auction;
  const before = (turn: number) => calls.slice(0, turn).map(({ call }) => call.id);
  const backTo = (turn: number) => setParams({ auction: before(turn).join(" ") });

  async function read(text: string) {
    const { answer, fault } = await ask(questions.readAuction, source, { where: { ...where, auction: text } });
    if (answer) setParams({ auction: answer.auction });
    return fault;
  }

  return (
    <section class="panel auction-panel">
      <h2>{words.auction}</h2>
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
          {words.dealer} {info.seats.find(({ id }) => id === where.dealer)?.text}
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
        <TypedEntry label={words.type} action={words.show} failure={words.unreadable} read={read} />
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

/** Each call so far with its meaning. */
export function CallsSoFar({ view: { auction, meanings } }: { view: PositionView }) {
  const words = useWords();
  if (!meanings.length) return null;
  return (
    <section class="panel so-far">
      <h2>{words.soFar}</h2>
      <ol class="meanings">
        {meanings.map((meaning, turn) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a call is known by its turn
          <li key={turn}>
            <span class="seat">{auction.seats.find(({ id }) => id === auction.calls[turn]?.seat)?.text}</span>
            <Meaning of={meaning} />
          </li>
        ))}
      </ol>
    </section>
  );
}
