import { JobStatus } from "../parts/JobStatus.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { useArrival } from "./arrival.ts";
import { Faults } from "./Faults.tsx";
import { changeSession, type Session, sessions } from "./kept.ts";
import { likeliest, OpponentsPicker, PairPicker, useOpponents } from "./Pickers.tsx";
import { review, reviewed, reviewing } from "./work.ts";

const useWords = phrases(
  {
    title: "The pair",
    file: "File",
    link: "A pasted link",
    more: (count: number) => ` and ${count} more`,
    holds: (boards: number, auctions: number) => `Boards: ${boards}. With an auction: ${auctions}.`,
    start: (system: string) => `Review with ${system}`,
    stages: { reading: "Reading the boards…", boards: "Reviewing the boards…" },
    board: (number: number, total: number) => `Board ${number} of ${total}`,
    failure: "The review could not be made.",
  },
  {
    title: "La paire",
    file: "Fichier",
    link: "Un lien collé",
    more: (count) => ` et ${count} de plus`,
    holds: (boards, auctions) => `Étuis : ${boards}. Avec des enchères : ${auctions}.`,
    start: (system) => `Analyser avec ${system}`,
    stages: { reading: "Lecture des donnes…", boards: "Analyse des donnes…" },
    board: (number, total) => `Étui ${number} sur ${total}`,
    failure: "L’analyse n’a pas pu être faite.",
  },
);

/** What a session holds, the choice of a pair in it, and the progress of its review. */
export function PairPanel({ session }: { session: Session }) {
  const words = useWords();
  const { source, info } = useLoaded();
  const { id, contents } = session;
  const kept = useStore(sessions) ?? [];
  const systems = useOpponents();
  const pair = session.pair ?? likeliest(contents.choices);
  const opponents = systems.find((each) => each.id === session.opponents);
  const isReviewed = useStore(reviewed) === id;
  const progress = useStore(reviewing.run)?.progress;
  const isRunning = isReviewed && progress !== undefined;
  const heading = useArrival(id, "pairs");

  function name({ files }: Session): string {
    return (files[0]?.[0] || words.link) + (files.length > 1 ? words.more(files.length - 1) : "");
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (!isRunning) review(session, source, pair, opponents?.source);
  }

  return (
    <section class="panel">
      <h2 tabIndex={-1} ref={heading}>
        {words.title}
      </h2>
      <form class="pickers" onSubmit={onSubmit}>
        <label class="field">
          <span>{words.file}</span>
          <select value={id} onChange={(event) => setParams({ session: event.currentTarget.value })}>
            {kept.map((each) => (
              <option key={each.id} value={each.id}>
                {name(each)}
              </option>
            ))}
          </select>
        </label>
        <p class="hint">{words.holds(contents.boards, contents.auctions)}</p>
        <Faults of={contents} />
        <PairPicker choices={contents.choices} value={pair} onChange={(pair) => changeSession(id, { pair })} />
        <OpponentsPicker
          systems={systems}
          value={opponents?.id ?? ""}
          onChange={(opponents) => changeSession(id, { opponents })}
        />
        <button type="submit" class="primary" aria-disabled={isRunning} data-focus>
          {words.start(info.title)}
        </button>
      </form>
      {isReviewed && <JobStatus job={reviewing} stages={words.stages} failure={words.failure} />}
      {isRunning && progress.total !== undefined && (
        <p class="hint">{words.board((progress.done ?? 0) + 1, progress.total)}</p>
      )}
    </section>
  );
}
