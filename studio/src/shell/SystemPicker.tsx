import catalogue from "virtual:python/catalogue";
import { chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { loaded } from "../state/loaded.ts";
import { distinctTitle, ownSystems } from "../state/own.ts";
import { useStore } from "../state/store.ts";

const useWords = phrases(
  { system: "System", none: "Choose…", shared: "From a link", own: "Our systems", shipped: "Ready-made" },
  { system: "Système", none: "Choisir…", shared: "Reçu par lien", own: "Nos systèmes", shipped: "Prêts à l’emploi" },
);

export function SystemPicker({ onPick }: { onPick(id: string): void }) {
  const words = useWords();
  const shipped = catalogue[useStore(language)];
  const own = useStore(ownSystems) ?? [];
  const system = useStore(chosen);
  const title = useStore(loaded)?.info.title;
  return (
    <label class="system-picker">
      <span>{words.system}</span>
      <select value={system?.id ?? ""} onChange={(event) => onPick(event.currentTarget.value)}>
        {!system && (
          <option value="" disabled>
            {words.none}
          </option>
        )}
        {system?.kind === "shared" && (
          <optgroup label={words.shared}>
            <option value={system.id}>{title ?? words.shared}</option>
          </optgroup>
        )}
        {own.length > 0 && (
          <optgroup label={words.own}>
            {own.map((each) => (
              <option key={each.id} value={each.id}>
                {distinctTitle(each)}
              </option>
            ))}
          </optgroup>
        )}
        <optgroup label={words.shipped}>
          {shipped.map(({ name, info }) => (
            <option key={name} value={name}>
              {info.title}
            </option>
          ))}
        </optgroup>
      </select>
    </label>
  );
}
