import type { Fault, Problem } from "../engine/messages.ts";
import { FaultNote } from "../parts/FaultNote.tsx";
import { phrases } from "../state/language.ts";
import { setParams } from "../state/route.ts";

const useWords = phrases(
  {
    reading: "Reading…",
    none: "No mistakes.",
    count: (count: number) => (count === 1 ? "1 mistake to mend" : `${count} mistakes to mend`),
    line: (line: number) => `Line ${line}`,
    unusable: "This system cannot be used yet.",
  },
  {
    reading: "Lecture…",
    none: "Aucune erreur.",
    count: (count) => (count === 1 ? "1 erreur à corriger" : `${count} erreurs à corriger`),
    line: (line) => `Ligne ${line}`,
    unusable: "Ce système ne peut pas encore servir.",
  },
);

interface Props {
  /** What the library found in the latest version that it has read, if it has read any. */
  result: { fault?: Fault } | undefined;
  isReading: boolean;
  /** The file on the screen. A mistake in another names its own. */
  file: string;
}

export function Mistakes({ result, isReading, file }: Props) {
  const words = useWords();
  const problems = result?.fault?.problems ?? [];
  const status = problems.length ? words.count(problems.length) : result && !result.fault && words.none;
  const show = (problem: Problem) =>
    setParams({ file: problem.file, line: String(problem.line), column: String(problem.column) }, { replace: true });
  return (
    <div class="mistakes" aria-busy={isReading}>
      <div class="state">
        <p role="status" class={problems.length ? "red" : undefined}>
          {status}
        </p>
        {isReading && <p class="working">{words.reading}</p>}
      </div>
      {problems.length > 0 ? (
        <ul>
          {problems.map((problem) => (
            <li key={JSON.stringify(problem)}>
              <button type="button" onClick={() => show(problem)}>
                <b>
                  {words.line(problem.line)}
                  {problem.file !== file && ` (${problem.file})`}
                </b>{" "}
                {problem.message} <span class="hint">{problem.hint}</span>
              </button>
            </li>
          ))}
        </ul>
      ) : (
        <FaultNote fault={result?.fault} lead={words.unusable} />
      )}
    </div>
  );
}
