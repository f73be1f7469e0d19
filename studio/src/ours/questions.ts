// What this screen asks of python/bidsys_studio/ours.py and sheet_files.py.

import { question, type Source } from "../engine/messages.ts";
import type { EncodedFile } from "../parts/reading.ts";

export type Value = boolean | number | string;
export type Setting = [name: string, value: Value];

/** One option, or the two ends of a range. Without `choices`, any value of its kind will do. */
export interface Field {
  label: string;
  values: [Setting] | [low: Setting, high: Setting];
  choices: [value: Value, text: string][];
}

export interface Convention {
  name: string;
  title: string;
  says: string;
  played: boolean;
  /** What it needs and the system cannot give, in words. */
  lacks: string[];
  /** The titles of the conventions that would come with it, and of those that would go. */
  brings: string[];
  replaces: string[];
  fields: Field[];
}

export interface Form {
  name: string;
  game: string;
  base: string | null;
  fields: Field[];
  groups: [title: string, conventions: Convention[]][];
  judgement: Field[];
}

/** A system after a change. A new name alone gives no form, since the system need not load. */
export interface Changed {
  source: Source;
  form?: Form;
}

/** `foreign` files are no sheets, and `unused` ones are part of no system that was opened. */
export interface Opened {
  systems: { title: string; source: Source }[];
  foreign: string[];
  unused: string[];
}

export const start = question<{ name: string }, Source>("ours.start");
export const form = question<object, Form>("ours.form");
export const rename = question<{ name: string }, Changed>("ours.rename");
export const tick = question<{ convention: string; wanted: boolean }, Changed>("ours.tick");
export const setOptions = question<{ values: Setting[] }, Changed>("ours.set_options");
export const setBase = question<{ base: string }, Changed>("ours.set_base");
export const openFiles = question<{ files: EncodedFile[] }, Opened>("sheet_files.open_files");
export const missing = question<object, string[]>("sheet_files.missing");
export const complete = question<{ files: EncodedFile[] }, Source>("sheet_files.complete");
