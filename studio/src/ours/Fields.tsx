import { useState } from "preact/hooks";
import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { edit, useWaiting } from "./edits.ts";
import type { Field, Setting, Value } from "./questions.ts";

const useWords = phrases({ from: "From", to: "to" }, { from: "De", to: "à" });

/** The controls for some options of the system `id`. */
export function Fields({ id, fields }: { id: string; fields: Field[] }) {
  const wanted = new Map(useWaiting(id).flatMap((each) => (each.kind === "options" ? each.values : [])));
  const shown = ([name, value]: Setting): Setting => [name, wanted.get(name) ?? value];
  return (
    <>
      {fields.map((field) => {
        const [first, second] = field.values;
        const set = (...values: Setting[]) => edit({ kind: "options", values, id, label: field.label });
        return second ? (
          <Range key={first[0]} field={field} low={shown(first)} high={shown(second)} set={set} />
        ) : (
          <Single key={first[0]} field={field} value={shown(first)[1]} set={(value) => set([first[0], value])} />
        );
      })}
    </>
  );
}

function Single({ field, value, set }: { field: Field; value: Value; set(value: Value): void }) {
  const label = (
    <span>
      <Suits text={field.label} />
    </span>
  );
  if (typeof value === "boolean") {
    return (
      <label class="tick">
        <input type="checkbox" checked={value} onChange={(event) => set(event.currentTarget.checked)} />
        {label}
      </label>
    );
  }
  const isNumber = typeof value === "number";
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each of the two components is a control
    <label class="setting">
      {label}
      {field.choices.length ? (
        <Choice choices={field.choices} value={value} set={set} />
      ) : (
        <Entry value={String(value)} isNumber={isNumber} set={(text) => set(isNumber ? Number(text) : text)} />
      )}
    </label>
  );
}

interface RangeProps {
  field: Field;
  low: Setting;
  high: Setting;
  set(low: Setting, high: Setting): void;
}

/** An end that is moved past the other takes it along. */
function Range({ field, low: [lowName, lowValue], high: [highName, highValue], set }: RangeProps) {
  const words = useWords();
  const [low, high] = [Number(lowValue), Number(highValue)];
  const offered = field.choices.map(([value]) => Number(value));
  const width = Math.max(high - low, 0);
  const setLow = (to: number) =>
    set([lowName, to], [highName, to > high ? Math.min(to + width, Math.max(...offered)) : high]);
  const setHigh = (to: number) =>
    set([lowName, to < low ? Math.max(to - width, Math.min(...offered)) : low], [highName, to]);
  return (
    <fieldset class="range">
      <legend>{field.label}</legend>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Choice is a control */}
      <label>
        {words.from} <Choice choices={field.choices} value={low} set={(value) => setLow(Number(value))} />
      </label>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Choice is a control */}
      <label>
        {words.to} <Choice choices={field.choices} value={high} set={(value) => setHigh(Number(value))} />
      </label>
    </fieldset>
  );
}

/** A value that was written in the text is offered too. */
function Choice({ choices, value, set }: { choices: Field["choices"]; value: Value; set(value: Value): void }) {
  const offered: Field["choices"] = choices.some(([each]) => each === value)
    ? choices
    : [[value, String(value)], ...choices];
  return (
    <select value={String(value)} onChange={(event) => set(offered[event.currentTarget.selectedIndex]?.[0] ?? value)}>
      {offered.map(([each, text]) => (
        <option key={each} value={String(each)}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A typed value. It counts once it is left or Enter is pressed, and an empty one is taken back. */
export function Entry({ value, isNumber, set }: { value: string; isNumber?: boolean; set(text: string): void }) {
  const [typed, setTyped] = useState<string>();
  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const text = input.value.trim();
    setTyped(undefined);
    if (text && text !== value) set(text);
  }
  return (
    <input
      {...(isNumber ? { type: "number", step: "any" } : { maxLength: 80, autocomplete: "off" })}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={commit}
    />
  );
}
