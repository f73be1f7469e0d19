import { useEffect, useId } from "preact/hooks";
import { FaultNote } from "../parts/FaultNote.tsx";
import { JobStatus } from "../parts/JobStatus.tsx";
import { Suits } from "../parts/Suits.tsx";
import { TopicPicker } from "../practise/TopicPicker.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { type Params, route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { LONGEST, MOST_BOARDS, packLesson } from "./lessonLink.ts";
import { dealJob, type LessonChoices, topicsJob } from "./questions.ts";
import { TextField } from "./TextField.tsx";
import { useRun, useWork } from "./work.ts";

const USUAL_COUNT = 8;

const useWords = phrases(
  {
    title: "New lesson",
    about: "You get a handout with the answers, another for the pupils, and the boards for BBO or a dealing machine.",
    aboutOtherGame: "You get a handout with the answers, and another for the pupils.",
    topic: "Topic",
    none: "No topic",
    auction: "Or the first calls of the auction",
    bridge: "Write every pass: 1NT P 2C. For either major, write M: 1M P 2M.",
    bridgeote: "Write every pass: 80H P 90H.",
    random: "With neither a topic nor an auction, the boards are dealt at random.",
    count: "Number of boards",
    varied: "Show many different continuations, not only the commonest",
    deal: "Deal the boards",
    stages: { searching: "Looking for deals. A rare topic can take a minute or two.", dealing: "Dealing the boards…" },
    badAuction: "That auction cannot be read.",
    failure: "The boards could not be dealt.",
    unknown: "This system has no such topic. Choose one from the list.",
    noTopic:
      "This topic gives no boards. It may be very rare, or answer a call that this system never makes. Choose another, or write an auction.",
    noAuction:
      "This auction gives no boards: the system seldom or never bids so. Check that you have written every pass.",
  },
  {
    title: "Nouvelle leçon",
    about:
      "Vous obtenez une fiche corrigée, une fiche pour les élèves, et les donnes pour BBO ou une machine à dupliquer.",
    aboutOtherGame: "Vous obtenez une fiche corrigée, et une fiche pour les élèves.",
    topic: "Thème",
    none: "Aucun thème",
    auction: "Ou le début de la séquence",
    bridge: "Écrivez chaque passe : 1SA passe 2T. Pour l’une ou l’autre majeure, écrivez M : 1M P 2M.",
    bridgeote: "Écrivez chaque passe : 80 cœur passe 90 cœur.",
    random: "Sans thème ni séquence, les donnes sont distribuées au hasard.",
    count: "Nombre de donnes",
    varied: "Varier les développements, au lieu de s’en tenir aux plus fréquents",
    deal: "Distribuer les donnes",
    stages: {
      searching: "Recherche de donnes. Pour un thème rare, cela peut prendre une minute ou deux.",
      dealing: "Distribution des donnes…",
    },
    badAuction: "Cette séquence est illisible.",
    failure: "Les donnes n’ont pas pu être distribuées.",
    unknown: "Ce système n’a pas ce thème. Choisissez-en un dans la liste.",
    noTopic:
      "Ce thème ne fournit aucune donne. Il est peut-être très rare, ou répond à une enchère que ce système ne fait jamais. Choisissez-en un autre, ou écrivez une séquence.",
    noAuction:
      "Cette séquence ne fournit aucune donne : le système ne la produit jamais, ou presque. Vérifiez que chaque passe est écrit.",
  },
);

function choicesIn({ topic = "", auction = "", count, varied }: Params): LessonChoices {
  const number = Number(count);
  return {
    topic: topic.slice(0, LONGEST.topic),
    auction: topic ? "" : auction.slice(0, LONGEST.auction),
    count: Number.isInteger(number) && number >= 1 && number <= MOST_BOARDS ? number : USUAL_COUNT,
    varied: varied !== "no",
  };
}

function choose(params: Params): void {
  setParams(params, { replace: true });
}

/** The teacher's choices. Once the boards are dealt, it puts the lesson into the address. */
export function LessonForm() {
  const words = useWords();
  const { source, info } = useLoaded();
  const hint = useId();
  const choices = choicesIn(useStore(route).params);
  const listed = useWork(topicsJob, {});
  const topic = listed.answer?.find(({ id }) => id === choices.topic);
  const isUnknown = Boolean(choices.topic && listed.answer && !topic);
  const run = useRun(dealJob);
  const isCurrent = JSON.stringify(run?.params) === JSON.stringify(choices);

  useEffect(() => {
    if (!run?.answer?.deals.length) return;
    const { topic, auction } = run.params;
    dealJob.stop();
    setParams({ lesson: packLesson({ ...run.answer, topic, auction, title: "", introduction: "", makeable: true }) });
  }, [run]);

  function submit(event: Event) {
    event.preventDefault();
    if (!isUnknown && !run?.progress) dealJob.start(source, choicesIn(route.value.params));
  }

  return (
    <form class="panel lesson-form" onSubmit={submit}>
      <h2 tabIndex={-1} data-focus>
        {words.title}
      </h2>
      <p>{info.game === "bridge" ? words.about : words.aboutOtherGame}</p>
      <TopicPicker
        label={words.topic}
        none={words.none}
        topics={listed.answer}
        value={choices.topic}
        onChange={(id) => choose({ topic: id, auction: undefined })}
      />
      {topic?.says && (
        <p class="hint">
          <Suits text={topic.says} />
        </p>
      )}
      <FaultNote fault={listed.run?.fault} />
      <TextField
        label={words.auction}
        value={choices.auction}
        maxLength={LONGEST.auction}
        hint={hint}
        onChange={(auction) => choose(auction.trim() ? { auction, topic: undefined } : { auction: undefined })}
      />
      <p id={hint} class="hint">
        {words[info.game]} {words.random}
      </p>
      <label class="field count">
        <span>{words.count}</span>
        <select value={choices.count} onChange={(event) => choose({ count: event.currentTarget.value })}>
          {Array.from({ length: MOST_BOARDS }, (_, place) => place + 1).map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      <label class="tick">
        <input
          type="checkbox"
          checked={choices.varied}
          onChange={(event) => choose({ varied: event.currentTarget.checked ? undefined : "no" })}
        />
        {words.varied}
      </label>
      <div class="actions">
        <button type="submit" class="primary" aria-disabled={isUnknown || Boolean(run?.progress)}>
          {words.deal}
        </button>
      </div>
      {((isCurrent && !isUnknown) || run?.progress) && (
        <JobStatus job={dealJob} stages={words.stages} failure={choices.auction ? words.badAuction : words.failure} />
      )}
      {(isUnknown || (isCurrent && run?.answer?.deals.length === 0)) && (
        <p class="note warning" role="alert">
          {isUnknown ? words.unknown : choices.topic ? words.noTopic : words.noAuction}
        </p>
      )}
    </form>
  );
}
