import { question } from "../engine/messages.ts";
import { language, phrases } from "../state/language.ts";

/** A convention, a chapter or a section, as python/bidsys_studio/topics.py lists them. */
export interface Topic {
  id: string;
  title: string;
  says: string;
  kind: (typeof KINDS)[number];
}

const KINDS = ["section", "chapter", "convention"] as const;

/** It reads all the system's files again, which can take seconds. */
export const listTopics = question<Record<string, never>, Topic[]>("topics.listed");

const useWords = phrases(
  { section: "Our own agreements", chapter: "Chapters", convention: "Conventions", reading: "Reading the topics…" },
  { section: "Nos propres accords", chapter: "Chapitres", convention: "Conventions", reading: "Lecture des thèmes…" },
);

interface Props {
  label: string;
  /** The words for choosing no topic. */
  none: string;
  /** Undefined while they are being read. */
  topics: Topic[] | undefined;
  value: string;
  onChange(id: string): void;
}

export function TopicPicker({ label, none, topics, value, onChange }: Props) {
  const words = useWords();
  const sorted = (topics ?? []).toSorted((one, other) => one.title.localeCompare(other.title, language.value));
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{none}</option>
        {!sorted.some(({ id }) => id === value) && (value || !topics) && (
          <option value={value || "?"} disabled>
            {topics ? value : words.reading}
          </option>
        )}
        {KINDS.filter((kind) => sorted.some((topic) => topic.kind === kind)).map((kind) => (
          <optgroup key={kind} label={words[kind]}>
            {sorted
              .filter((topic) => topic.kind === kind)
              .map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
