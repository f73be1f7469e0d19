// Puts the library's suggestions into CodeMirror's list. Typing never waits for Python: the terms are at hand already.

import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
} from "@codemirror/autocomplete";
import { ask } from "../engine/ask.ts";
import type { Source } from "../engine/messages.ts";
import { spotAt } from "./cursor.ts";
import * as questions from "./questions.ts";
import { Vocabulary } from "./vocabulary.ts";

const BOOSTS = { value: 3, measure: 2, key: 1, word: 1, tag: 0, definition: 0 };

/** The latest vocabulary. While Python is first asked about a system, it is still to come. */
let latest: { id: string; vocabulary: Promise<Vocabulary | undefined> } | undefined;

/** Read a version of a system's text. Until that is done, the terms of the version before are suggested. */
export function learn(id: string, source: Source): void {
  const vocabulary = ask(questions.vocabulary, source, {}).then(({ answer }) => answer && new Vocabulary(answer));
  if (latest?.id !== id) latest = { id, vocabulary };
  vocabulary.then((learnt) => {
    if (learnt && latest?.id === id) latest = { id, vocabulary };
  });
}

/** What follows a key: a space for its value, or a new line for what it holds. */
function afterKey(holds: questions.Slot["holds"] | undefined, indent: number): string {
  return holds ? `:\n${" ".repeat(indent + 2)}${holds === "list" ? "- " : ""}` : ": ";
}

async function suggest({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const vocabulary = await latest?.vocabulary;
  const line = state.doc.lineAt(pos);
  const spot = spotAt(state.doc.toJSON(), line.number - 1, pos - line.from);
  const found = spot && vocabulary?.suggest(spot);
  if (!found || !(explicit || found.isWelcome)) return null;
  const from = pos - found.word.length;
  const next = state.sliceDoc(pos, pos + 1);

  const option = ({ text, kind, doc, params }: questions.Term): Completion => {
    const signature = params.length ? `(${params.join(", ")})` : "";
    const shown = { label: text, displayLabel: text + signature, detail: doc, type: kind, boost: BOOSTS[kind] };
    if (signature && next !== "(") return { ...shown, apply: snippet(`${text}(#{})`) };
    if (kind !== "key" || next === ":") return shown;
    const inner = spot.inBrackets ? undefined : vocabulary?.under(found.slot, { key: text, beside: spot.beside });
    return { ...shown, apply: text + afterKey(inner?.holds, from - line.from) };
  };
  return { from, options: found.terms.map(option) };
}

export const completion = autocompletion({
  override: [suggest],
  icons: false,
  activateOnCompletion: ({ type }) => type === "key",
});
