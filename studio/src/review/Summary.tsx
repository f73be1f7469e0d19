import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { showBoard } from "./BoardPanel.tsx";
import type { Result } from "./kept.ts";

const useWords = phrases(
  {
    calls: "Calls",
    cost: "Expected cost, IMPs",
    forgotten: "To talk over first: the agreements forgotten most",
    times: (count: number) => ["Once", "Twice"][count - 1] ?? `${count} times`,
    loss: (imps: string) => `Expected cost: ${imps} IMPs.`,
    gain: (imps: string) => `Expected gain: ${imps} IMPs.`,
    board: (label: string) => `Board ${label}`,
  },
  {
    calls: "Enchères",
    cost: "Coût attendu, en IMP",
    forgotten: "À revoir d’abord : les accords les plus souvent oubliés",
    times: (count) => `${count === 1 ? "Une" : count} fois`,
    loss: (imps) => `Coût attendu : ${imps} IMP.`,
    gain: (imps) => `Gain attendu : ${imps} IMP.`,
    board: (label) => `Étui ${label}`,
  },
);

/** The totals of a review, and the broken agreements with a way to their boards. */
export function Summary({ result: { review, language } }: { result: Result }) {
  const words = useWords();
  return (
    <>
      <table class="totals">
        <thead>
          <tr>
            <td />
            <th scope="col">{words.calls}</th>
            <th scope="col">{words.cost}</th>
          </tr>
        </thead>
        <tbody lang={language}>
          {review.totals.map(([kind, calls, imps]) => (
            <tr key={kind}>
              <th scope="row">{kind}</th>
              <td>{calls}</td>
              <td>{imps}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {review.forgotten.length > 0 && (
        <>
          <h3>{words.forgotten}</h3>
          <ol class="forgotten">
            {review.forgotten.map(({ agreement, times, imps, boards }) => (
              <li key={`${agreement} ${boards}`}>
                <p lang={language}>
                  <Suits text={agreement} />
                </p>
                <span class="hint">
                  {words.times(times)}. {imps.startsWith("-") ? words.gain(imps.slice(1)) : words.loss(imps)}
                </span>
                {boards.map(([place, label]) => (
                  <button key={place} type="button" onClick={() => showBoard(place)}>
                    {words.board(label)}
                  </button>
                ))}
              </li>
            ))}
          </ol>
        </>
      )}
      <p class="hint" lang={language}>
        {review.notes}
      </p>
    </>
  );
}
