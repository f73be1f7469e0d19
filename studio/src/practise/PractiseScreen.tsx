import "./practise.css";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/ask.ts";
import { backgroundEngine } from "../parts/background.ts";
import { useFocusKeeper } from "../parts/focus.ts";
import { ShareButton } from "../parts/ShareButton.tsx";
import { Suits } from "../parts/Suits.tsx";
import { WhenLoaded } from "../parts/WhenLoaded.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { stopSearch } from "./dealer.ts";
import { MissList } from "./MissList.tsx";
import { NoBoard } from "./NoBoard.tsx";
import { Practice } from "./practice.ts";
import { Score } from "./Score.tsx";
import { Table } from "./Table.tsx";
import { listTopics, TopicPicker } from "./TopicPicker.tsx";

const useWords = phrases(
  {
    title: "Practise",
    lead: "Bid whole auctions with the system as your partner.",
    share: "Share this exercise",
    topic: "What to practise",
    anything: "Anything",
    onlyMisses: "You are practising only the positions that you missed.",
    newDeals: "Back to new deals",
  },
  {
    title: "S’entraîner",
    lead: "Enchérissez des donnes entières, avec le système pour partenaire.",
    share: "Partager cet exercice",
    topic: "Thème à travailler",
    anything: "Tout le système",
    onlyMisses: "Vous ne travaillez que les positions manquées.",
    newDeals: "Revenir aux nouvelles donnes",
  },
);

export function PractiseScreen() {
  const words = useWords();
  const { topic } = useStore(route).params;
  useEffect(() => {
    backgroundEngine.start();
    return stopSearch; // the explorer needs the same worker
  }, []);
  return (
    <>
      <div class="heading">
        <div>
          <h1>{words.title}</h1>
          <p class="lead">{words.lead}</p>
        </div>
        <ShareButton label={words.share} params={{ topic }} />
      </div>
      <WhenLoaded>
        <WithPractice />
      </WhenLoaded>
    </>
  );
}

function WithPractice() {
  const { id } = useLoaded();
  const [practice, setPractice] = useState<Practice>();
  useEffect(() => {
    let isWanted = true;
    Practice.open(id).then((opened) => {
      if (!isWanted) return;
      const { topic, misses } = route.value.params;
      // An address that names no topic goes back to the deal in progress.
      if (!topic && !misses) setParams({ topic: opened.sitting.value.topic ?? "" }, { replace: true });
      setPractice(opened);
    });
    return () => {
      isWanted = false;
    };
  }, [id]);
  return practice?.system === id ? <Exercise key={id} practice={practice} /> : null;
}

function Exercise({ practice }: { practice: Practice }) {
  const words = useWords();
  const { source } = useLoaded();
  const { topic = "", misses } = useStore(route).params;
  const wanted = misses === "only" ? null : topic;
  const sitting = useStore(practice.sitting);
  const listed = useAnswer(listTopics, {}, backgroundEngine);
  const topics = listed.fault ? [] : listed.answer;
  const chosen = topics?.find(({ id }) => id === topic);
  const area = useFocusKeeper();
  const board = sitting.topic === wanted ? sitting.board : undefined;

  useEffect(() => {
    practice.start(source, wanted);
    return () => practice.leave();
  }, [practice, source, wanted]);

  return (
    <div class="practice" ref={area}>
      <div class="choice">
        {wanted === null ? (
          <p>
            {words.onlyMisses}{" "}
            <button type="button" onClick={() => setParams({ misses: undefined })}>
              {words.newDeals}
            </button>
          </p>
        ) : (
          <TopicPicker
            label={words.topic}
            none={words.anything}
            topics={topics}
            value={topic}
            onChange={(id) => setParams({ topic: id })}
          />
        )}
        <Score practice={practice} />
      </div>
      {wanted && chosen?.says && (
        <p class="hint about">
          <Suits text={chosen.says} />
        </p>
      )}
      {board ? (
        <Table key={JSON.stringify(board)} practice={practice} board={board} />
      ) : (
        <NoBoard practice={practice} isUnknown={Boolean(wanted && listed.answer && !chosen)} />
      )}
      <MissList practice={practice} />
    </div>
  );
}
