import "./cards.css";
import type { MeaningView } from "../engine/views.ts";
import { Name, Suits } from "./Suits.tsx";

/** A call with its words, its marks and what it shows. `brief` leaves out what it shows, if it has words. */
export function Meaning({ of, brief = false }: { of: MeaningView; brief?: boolean }) {
  return (
    <span class="meaning">
      <span class="call-card" data-call={of.call.id}>
        <Name of={of.call} />
      </span>
      <span>
        <span class="says">
          <Suits text={of.says} />
        </span>{" "}
        {of.marks.map((mark) => (
          <span key={mark} class="mark">
            <Suits text={mark} />
          </span>
        ))}
        {!(brief && of.says) && <span class="shows">{of.shows.join(" · ")}</span>}
      </span>
    </span>
  );
}
