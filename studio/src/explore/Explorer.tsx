import "./explore.css";
import catalogue from "virtual:python/catalogue";
import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../engine/ask.ts";
import type { PositionView, SystemInfo } from "../engine/views.ts";
import { CallsSoFar } from "../parts/CallsSoFar.tsx";
import { FaultNote } from "../parts/FaultNote.tsx";
import { useFocusKeeper } from "../parts/focus.ts";
import { language, phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { type Params, route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { AuctionPanel, TypedAuction } from "./AuctionPanel.tsx";
import { BoxPanel, Choices } from "./BoxPanel.tsx";
import { DealPanel } from "./DealPanel.tsx";
import { HandPanel } from "./HandPanel.tsx";
import { cleared, handsOf, whereOf } from "./place.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  { loading: "Reading the auction…", unreadable: "This position cannot be shown.", restart: "Start again" },
  { loading: "Lecture des enchères…", unreadable: "Impossible d’afficher cette position.", restart: "Recommencer" },
);

let shown: { table: string; place: string } | undefined;

/** The position in the address, by the loaded system. It lays itself out to fit the room that it is given. */
export function Explorer() {
  const words = useWords();
  const { params } = useStore(route);
  const { id, info } = useLoaded();
  useFreshTable(info, params);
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

/** Empty the table when a system for another game is chosen, since the calls and the hands mean nothing there. */
function useFreshTable({ game, seats }: SystemInfo, params: Params): void {
  const table = `${game} ${seats.length}`;
  const place = JSON.stringify(Object.keys(cleared(params)).map((name) => params[name]));
  useLayoutEffect(() => {
    if (shown && shown.table !== table && shown.place === place) setParams(cleared(params), { replace: true });
    shown = { table, place };
  }, [table, place, params]);
}

function Position({ view, isStale }: { view: PositionView; isStale: boolean }) {
  const { params } = useStore(route);
  const { where, turn, seats } = view.auction;
  const hands = handsOf(params, seats);
  const hand = turn ? hands[turn] : undefined;
  const holding = hand ? { where, hand } : undefined;
  const bid = useAnswer(questions.bid, holding);
  // Until the box shows the position after the last call, another would take that call's place.
  const isBehind = isStale && (params.auction ?? "") !== where.auction;
  const makeCall = (call: string) => isBehind || setParams({ auction: `${where.auction} ${call}`.trim() });
  const area = useFocusKeeper();
  const suggested = bid.waiting ? undefined : bid.answer?.meaning.call.id;
  return (
    <div ref={area} class="explorer" aria-busy={isStale}>
      <div class="panels">
        <div>
          <AuctionPanel view={view} />
          <TypedAuction where={where} />
          <CallsSoFar auction={view.auction} meanings={view.meanings} />
        </div>
        <div>
          <BoxPanel view={view} suggested={suggested} onCall={makeCall} />
          {turn && <Choices view={view} onCall={makeCall} />}
        </div>
        <div>
          {turn && <HandPanel view={view} holding={holding} bid={bid} onCall={makeCall} />}
          <DealPanel auction={view.auction} hands={hands} />
        </div>
      </div>
    </div>
  );
}
