import catalogue from "virtual:python/catalogue";
import { choose, chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { ownSystems } from "../state/own.ts";
import { useStore } from "../state/store.ts";

const useWords = phrases(
  { system: "System", own: "Our systems", shipped: "Ready-made" },
  { system: "Système", own: "Nos systèmes", shipped: "Prêts à l’emploi" },
);

export function SystemPicker() {
  const words = useWords();
  const shipped = catalogue[useStore(language)];
  const own = useStore(ownSystems) ?? [];
  return (
    <label class="system-picker">
      <span>{words.system}</span>
      <select value={useStore(chosen)?.id} onChange={(event) => choose(event.currentTarget.value)}>
        {own.length > 0 && (
          <optgroup label={words.own}>
            {own.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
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
