import "./explore.css";
import catalogue from "virtual:python/catalogue";
import { useAnswer } from "../engine/ask.ts";
import type { PositionView } from "../engine/views.ts";
import { FaultNote } from "../parts/FaultNote.tsx";
import { language, phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { AuctionPanel, CallsSoFar } from "./AuctionPanel.tsx";
import { BoxPanel, Choices } from "./BoxPanel.tsx";
import { HandPanel } from "./HandPanel.tsx";
import { cleared, handOf, whereOf } from "./place.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  { loading: "Reading the auction…", unreadable: "This position cannot be shown.", restart: "Start again" },
  { loading: "Lecture des enchères…", unreadable: "Impossible d’afficher cette position.", restart: "Recommencer" },
);

/** The position in the address, by the loaded system. It lays itself out to fit the room that it is given. */
export function Explorer() {
  const words = useWords();
  const { params } = useStore(route);
  const { id } = useLoaded();
  const opening = catalogue[useStore(language)].find(({ name }) => name === id)?.opening;
  const asked = useAnswer(questions.position, { where: whereOf(params) });
  const view = asked.answer ?? (asked.fault ? undefined : opening);
  if (view) return <Position view={view} isStale={asked.waiting && (view !== opening || Boolean(params.auction))} />;
  if (!asked.fault || asked.waiting) return <p class="working">{words.loading}</p>;
  return (
    <>
      <FaultNote fault={asked.fault} lead={words.unreadable} />
      <button type="button" onClick={() => setParams(cleared(params))}>
        {words.restart}
      </button>
    </>
  );
}

function Position({ view, isStale }: { view: PositionView; isStale: boolean }) {
  const { params } = useStore(route);
  const { where, turn } = view.auction;
  const hand = turn ? handOf(params, turn) : undefined;
  const holding = hand ? { where, hand } : undefined;
  const bid = useAnswer(questions.bid, holding);
  const makeCall = (call: string) => setParams({ auction: `${where.auction} ${call}`.trim() });
  const suggested = bid.waiting ? undefined : bid.answer?.meaning.call.id;
  return (
    <div class="explorer" aria-busy={isStale}>
      <div class="panels">
        <div>
          <AuctionPanel view={view} />
          <CallsSoFar view={view} />
        </div>
        <div>
          {turn && <BoxPanel view={view} suggested={suggested} onCall={makeCall} />}
          {turn && <Choices view={view} onCall={makeCall} />}
        </div>
        <div>{turn && <HandPanel view={view} holding={holding} bid={bid} onCall={makeCall} />}</div>
      </div>
    </div>
  );
}
