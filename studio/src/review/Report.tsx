import { useEffect, useState } from "preact/hooks";
import { Preview } from "../print/Preview.tsx";
import { chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { useArrival } from "./arrival.ts";
import { BoardPanel, showBoard } from "./BoardPanel.tsx";
import type { Result } from "./kept.ts";
import { Summary } from "./Summary.tsx";

const useWords = phrases(
  {
    otherSystem: (name: string) =>
      `This review was made with ${name}. The system has changed since: review again to bring it up to date.`,
    otherLanguage: "This review was made in French. Review again to have it in English.",
    unreviewed: (done: number, more: number) =>
      `One review takes ${done} boards at most, so the last ${more} are left out. Choose a pair, or split the file.`,
    opponents: (name: string) => `The opponents’ system: ${name}.`,
    onlyDepartures: "Show only the boards where a call left the system",
  },
  {
    otherSystem: (name) =>
      `Cette analyse a été faite avec ${name}. Le système a changé depuis : relancez-la pour la mettre à jour.`,
    otherLanguage: "Cette analyse a été faite en anglais. Relancez-la pour l’avoir en français.",
    unreviewed: (done, more) =>
      `Une analyse porte sur ${done} étuis au plus : les ${more} derniers sont écartés. Choisissez une paire, ou scindez le fichier.`,
    opponents: (name) => `Système des adversaires : ${name}.`,
    onlyDepartures: "Ne montrer que les étuis où une enchère a quitté le système",
  },
);

/** A finished review: its summary, and then each board. */
export function Report({ session, result }: { session: string; result: Result }) {
  const words = useWords();
  const { review } = result;
  const source = useStore(chosen)?.source;
  const isOtherSystem = source !== undefined && JSON.stringify(source) !== JSON.stringify(result.source);
  const isOtherLanguage = useStore(language) !== result.language;
  const [isFiltered, setFiltered] = useState(false);
  const departing = review.boards.filter(({ departures }) => departures.length);
  const canFilter = departing.length > 0 && departing.length < review.boards.length;
  const heading = useArrival(session, "report");

  useEffect(() => {
    // Back from the explorer, to the board that led there.
    if (!route.value.params.board) return;
    showBoard(Number(route.value.params.board));
    setParams({ board: undefined }, { replace: true });
  }, []);

  return (
    <>
      <section class="panel summary">
        <h2 tabIndex={-1} ref={heading} lang={result.language}>
          {review.title}
        </h2>
        <div role="status">
          {isOtherSystem && <p class="note warning">{words.otherSystem(review.system)}</p>}
          {isOtherLanguage && <p class="note warning">{words.otherLanguage}</p>}
        </div>
        <p>
          <span lang={result.language}>{review.introduction}</span>{" "}
          {review.opponents && words.opponents(review.opponents)}
        </p>
        {review.unreviewed > 0 && (
          <p class="note warning">{words.unreviewed(review.boards.length, review.unreviewed)}</p>
        )}
        <Summary result={result} />
        <Preview html={review.page} title={review.title} isUnseen />
      </section>
      {canFilter && (
        <label class="tick">
          <input type="checkbox" checked={isFiltered} onChange={() => setFiltered(!isFiltered)} />
          {words.onlyDepartures}
        </label>
      )}
      {(isFiltered && canFilter ? departing : review.boards).map((board) => (
        <BoardPanel key={board.place} board={board} result={result} isCurrent={!isOtherSystem} />
      ))}
    </>
  );
}
