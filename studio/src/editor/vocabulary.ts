// Chooses, from the terms that the library has listed, those that fit at the cursor.

import type { Parent, Spot } from "./cursor.ts";
import type { Slot, Term, VocabularyData } from "./questions.ts";

export interface Suggestions {
  /** The letters before the cursor that a term would replace. */
  word: string;
  terms: Term[];
  /** The slot whose keys are among the terms. */
  slot?: Slot;
  /** Whether to show them without being asked. Enter accepts one, so they must not appear where a line may end. */
  isWelcome: boolean;
}

/** Whether a term, or one of the words within it, starts with some letters. */
function startsWith(term: Term, word: string): boolean {
  const spaced = (text: string) =>
    ` ${text
      .toLowerCase()
      .replace(/["_./]/g, " ")
      .trimStart()}`;
  return spaced(term.text).includes(spaced(word));
}

function narrowed(terms: Term[], word: string, fewestLetters: number): Suggestions {
  const isWhole = terms.some(({ text, kind }) => text === word && kind !== "key");
  return {
    word,
    terms: terms.filter((term) => startsWith(term, word)),
    isWelcome: word.length >= fewestLetters && !isWhole,
  };
}

export class Vocabulary {
  readonly #top: string;
  readonly #slots: Map<string, Slot>;
  readonly #lists: Map<string, Term[]>;

  constructor({ top, slots, lists }: VocabularyData) {
    this.#top = top;
    this.#slots = new Map(slots);
    this.#lists = new Map(lists);
  }

  /** The slot of a key's value. */
  under(slot: Slot | undefined, { key, beside }: Parent): Slot | undefined {
    const name = slot && (Object.hasOwn(slot.inner, key) ? slot.inner[key] : slot.other);
    const found = this.#slots.get(name ?? "");
    return (found?.chosen_by && this.#slots.get(`${name} ${beside.get(found.chosen_by)}`)) || found;
  }

  suggest({ parents, typed, role, beside }: Spot): Suggestions | undefined {
    const slot = parents.reduce<Slot | undefined>((outer, key) => this.under(outer, key), this.#slots.get(this.#top));
    if (!slot) return undefined;
    const values = this.#terms(slot.values);
    if (slot.syntax === "condition") return this.#inCondition(values, typed);
    if (slot.syntax === "text") return this.#inText(values, typed);
    if (slot.syntax === "rule") return this.#inShortRule(values, typed);
    const keys = role === "value" ? [] : this.#terms([slot.keys]).filter(({ text }) => !beside.has(text));
    const isAwaited = (role === "value" && !slot.holds) || role === "item";
    const terms = role === "key" ? keys : [...values, ...keys];
    return { ...narrowed(terms, typed, isAwaited ? 0 : 1), slot };
  }

  #terms(lists: string[] = []): Term[] {
    return lists.flatMap((name) => this.#lists.get(name) ?? []);
  }

  /** The term at the end of a text such as `partner.length(M)`. */
  #lastTerm(terms: Term[], text: string): Term | undefined {
    let found: Term | undefined;
    for (const name of /[\w.]*$/.exec(text.replace(/\([^()]*\)/g, ""))?.[0].split(".") ?? []) {
      found = (found ? this.#terms(found.members) : terms).find((term) => term.text === name);
      if (!found) break;
    }
    return found;
  }

  #inCondition(terms: Term[], typed: string): Suggestions {
    const word = /\w*$/.exec(typed)?.[0] ?? "";
    const before = typed.slice(0, typed.length - word.length).trimEnd();
    const owner = this.#lastTerm(terms, before.slice(0, -1));
    if (before.endsWith(".") && owner) return narrowed(this.#terms(owner.members), word, 0);
    if (before.endsWith("(") && owner?.arguments.length) return narrowed(this.#terms(owner.arguments), word, 0);
    return narrowed(/^\d/.test(word) ? [] : terms, word, 2); // one letter is usually a suit
  }

  #inText(terms: Term[], typed: string): Suggestions | undefined {
    const gap = /\{([^{}]*)$/.exec(typed)?.[1];
    return gap === undefined ? undefined : this.#inCondition(terms, gap);
  }

  /** In `condition; words [marks]`. */
  #inShortRule(terms: Term[], typed: string): Suggestions | undefined {
    const [found, before = "", marks = ""] = /^(.*[\s;])\[([^[\]]*)$/.exec(typed) ?? [];
    const hasWords = typed.includes(";");
    if (found && (hasWords || !/\bin\s+$/.test(before))) {
      const mark = marks.split(",").at(-1)?.trimStart() ?? "";
      const known = this.#terms(["marks"]);
      const taking = known.find((term) => term.arguments.length && mark.startsWith(`${term.text} `));
      if (!taking) return narrowed(known, mark, 0);
      return narrowed(this.#terms(taking.arguments), mark.slice(taking.text.length).trimStart(), 0);
    }
    return hasWords ? this.#inText(terms, typed) : this.#inCondition(terms, typed);
  }
}
