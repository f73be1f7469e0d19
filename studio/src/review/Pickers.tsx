// The two choices of a review: whose calls, and by which system the other side's are read.

import catalogue from "virtual:python/catalogue";
import type { Source } from "../engine/messages.ts";
import { language, phrases } from "../state/language.ts";
import { distinctTitle, ownSystems } from "../state/own.ts";
import { useStore } from "../state/store.ts";
import type { Choice } from "./questions.ts";

const useWords = phrases(
  {
    pair: "Pair to review",
    groups: ["Pairs", "One player, with any partner", "A side, whoever sat there"],
    side: (id: string): string => (id === "NS" ? "North-South" : "East-West"),
    boards: (count: number) => `${count} ${count === 1 ? "board" : "boards"}`,
    opponents: "The opponents’ system",
    same: "The same as ours",
  },
  {
    pair: "Paire à analyser",
    groups: ["Paires", "Un joueur, avec tous ses partenaires", "Une ligne, quels que soient les joueurs"],
    side: (id) => (id === "NS" ? "Nord-Sud" : "Est-Ouest"),
    boards: (count) => `${count} ${count === 1 ? "étui" : "étuis"}`,
    opponents: "Système des adversaires",
    same: "Le même que le nôtre",
  },
);

interface Props {
  value: string;
  onChange(id: string): void;
}

/** The names with the most boards, or else the first side. */
export function likeliest(choices: Choice[]): string {
  const named = choices.filter(({ names }) => names.length).sort((one, other) => other.boards - one.boards);
  return (named[0] ?? choices[0])?.id ?? "";
}

export function PairPicker({ choices, value, onChange }: Props & { choices: Choice[] }) {
  const words = useWords();
  const options = choices.map((each) => ({ ...each, text: each.names.join(" & ") || words.side(each.id) }));
  const named = options.filter(({ names }) => names.length).sort((one, other) => one.text.localeCompare(other.text));
  const groups = [
    named.filter(({ names }) => names.length > 1),
    named.filter(({ names }) => names.length === 1),
    options.filter(({ names }) => !names.length),
  ];
  return (
    <label class="field">
      <span>{words.pair}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {groups.map(
          (group, place) =>
            group.length > 0 && (
              <optgroup key={words.groups[place]} label={words.groups[place]}>
                {group.map(({ id, text, boards }) => (
                  <option key={id} value={id}>
                    {text} ({words.boards(boards)})
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
    </label>
  );
}

export interface Opponents {
  id: string;
  title: string;
  source: Source;
}

/** The visitor's own systems, and the shipped ones for bridge. */
export function useOpponents(): Opponents[] {
  const own = useStore(ownSystems) ?? [];
  const shipped = catalogue[useStore(language)].filter(({ info }) => info.game === "bridge");
  return [
    ...own.map((each) => ({ id: each.id, title: distinctTitle(each), source: each.source })),
    ...shipped.map(({ name, info }) => ({ id: name, title: info.title, source: { main: name, files: {} } })),
  ];
}

export function OpponentsPicker({ systems, value, onChange }: Props & { systems: Opponents[] }) {
  const words = useWords();
  return (
    <label class="field">
      <span>{words.opponents}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{words.same}</option>
        {systems.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
