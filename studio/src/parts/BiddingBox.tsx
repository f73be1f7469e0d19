import "./box.css";
import { useRef, useState } from "preact/hooks";
import type { BoxCall, MeaningView } from "../engine/views.ts";
import { phrases } from "../state/language.ts";
import { Suits } from "./Suits.tsx";

const useWords = phrases(
  { box: "Bidding box", to: "Address the bid to", all: "Everyone" },
  { box: "Boîte à enchères", to: "Adresser l’enchère à", all: "Tous" },
);

interface Props {
  calls: BoxCall[];
  onCall(call: string): void;
  /** Told of the call under the pointer or the focus. With it, a finger must tap twice: to look, and then to call. */
  onPoint?(call: string): void;
  pointed?: string;
  /** The calls that the system uses. The others are then drawn faintly. */
  choices?: MeaningView[];
  suggested?: string;
}

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** Move the focus with the arrow keys. The box is one stop for the Tab key. */
function moveFocus(event: KeyboardEvent): void {
  const [step, from] = [STEPS[event.key], event.target as HTMLElement];
  if (!step) return;
  event.preventDefault();
  const rows = [...(from.closest(".box")?.children ?? [])].map((row) => [...row.querySelectorAll("button")]);
  const row = rows.findIndex((buttons) => buttons.some((button) => button === from));
  const column = (rows[row] as HTMLElement[]).indexOf(from) + step[1];
  const buttons = rows[row + step[0]] ?? [];
  buttons[Math.min(column, buttons.length - 1)]?.focus();
}

export function BiddingBox({ calls, onCall, onPoint, pointed, choices, suggested }: Props) {
  const words = useWords();
  const [wanted, setAddressee] = useState("");
  const isLooking = useRef(false);
  const addressees = [...new Set(calls.map(({ to }) => to))];
  const addressee = addressees.includes(wanted) ? wanted : "";
  const rows: BoxCall[][] = [calls.filter(({ place }) => !place)];
  for (const each of calls) {
    if (!each.place || each.to !== addressee) continue;
    const row = each.place[0] + 1;
    rows[row] = [...(rows[row] ?? []), each];
  }
  const entry = rows.flat().find(({ legal }) => legal) ?? calls[0];
  const columns = Math.max(...calls.map(({ place }) => (place ? place[1] + 1 : 1)));

  function button(each: BoxCall, index: number) {
    const { id, text, spoken } = each.call;
    const meaning = choices?.find((choice) => choice.call.id === id);
    const label = text.replace(/@.$/, "");
    const classes = [
      each.place && label.length > 4 && "long",
      choices && !meaning && "unused",
      id === pointed && "pointed",
      id === suggested && "suggested",
    ];
    return (
      <button
        key={each.place?.[1] ?? index}
        type="button"
        class={classes.filter(Boolean).join(" ")}
        style={{ gridColumn: each.place ? each.place[1] + 1 : undefined }}
        data-call={id}
        aria-label={spoken}
        aria-description={meaning?.says}
        aria-disabled={!each.legal}
        tabIndex={each === entry ? 0 : -1}
        onPointerMove={(event) => each.legal && event.pointerType === "mouse" && onPoint?.(id)}
        onFocus={() => each.legal && onPoint?.(id)}
        onPointerDown={(event) => {
          isLooking.current = Boolean(onPoint) && event.pointerType !== "mouse" && pointed !== id;
        }}
        onClick={() => {
          if (each.legal) (isLooking.current ? onPoint : onCall)?.(id);
          isLooking.current = false;
        }}
      >
        <Suits text={label} />
      </button>
    );
  }

  return (
    <>
      <div class="box" role="toolbar" aria-label={words.box} style={{ "--columns": columns }} onKeyDown={moveFocus}>
        {rows.map((row, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a button keeps the focus when its row's level changes
          <div key={place} class={place ? "bids" : "others"}>
            {row.map(button)}
          </div>
        ))}
      </div>
      {addressees.length > 1 && (
        <label class="field">
          <span>{words.to}</span>
          <select value={addressee} onChange={(event) => setAddressee(event.currentTarget.value)}>
            {addressees.map((seat) => (
              <option key={seat} value={seat}>
                {seat || words.all}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
