// The questions that python/bidsys_studio/editor.py answers.

import { question } from "../engine/messages.ts";

/** Something that may be written. `members` and `arguments` name the lists that follow its dot and its bracket. */
export interface Term {
  text: string;
  kind: "key" | "value" | "measure" | "word" | "definition" | "tag";
  doc: string;
  params: string[];
  members: string[];
  arguments: string[];
}

/** A place for a value, as bidsys.authoring.completion describes it. */
export interface Slot {
  keys: string;
  values: string[];
  inner: Record<string, string>;
  other: string;
  syntax: "value" | "condition" | "text" | "rule";
  holds: "" | "list" | "mapping";
  chosen_by: string;
}

export interface VocabularyData {
  top: string;
  slots: [string, Slot][];
  lists: [string, Term[]][];
}

export const vocabulary = question<object, VocabularyData>("editor.vocabulary");
export const sample = question<object, string[]>("editor.sample");
export const shippedFiles = question<object, string[]>("editor.shipped_files");
export const shippedText = question<{ name: string }, string>("editor.shipped_text");
