import { phrases } from "../state/language.ts";
import type { Contents } from "./questions.ts";

const useWords = phrases(
  {
    title: (count: number) => (count === 1 ? "One fault was found" : `${count} faults were found`),
    leftOut: "What cannot be read is left out of the review.",
    place: (file: string, line: number, board: string) => `${file}, line ${line}${board && ` (board ${board})`}:`,
  },
  {
    title: (count) => (count === 1 ? "Une erreur a été trouvée" : `${count} erreurs ont été trouvées`),
    leftOut: "Ce qui est illisible est écarté de l’analyse.",
    place: (file, line, board) => `${file}, ligne ${line}${board && ` (étui ${board})`} :`,
  },
);

/** A longer list starts closed. */
const MOST_OPEN = 5;

/** The files and boards that could not be read, each with its place and cause. */
export function Faults({ of: { language, refusals, faults } }: { of: Contents }) {
  const words = useWords();
  const all = [
    ...refusals.map((message) => ({ place: "", message })),
    ...faults.map(({ file, line, board, message }) => ({ place: words.place(file, line, board), message })),
  ];
  if (!all.length) return null;
  return (
    <details class="note warning faults" open={all.length <= MOST_OPEN}>
      <summary>{words.title(all.length)}</summary>
      <p>{words.leftOut}</p>
      <ul>
        {all.map(({ place, message }) => (
          <li key={place + message}>
            <b>{place}</b> <span lang={language}>{message}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
