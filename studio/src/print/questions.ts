// The long work of this screen, with the types of python/bidsys_studio/documents.py and lessons.py.

import { Job } from "../engine/jobs.ts";
import { question } from "../engine/messages.ts";
import { listTopics } from "../practise/TopicPicker.tsx";
import type { Lesson } from "./lessonLink.ts";

type Nothing = Record<string, never>;

export interface CardPage {
  html: string;
  /** How many entries did not fit. */
  leftOut: number;
  /** The sections for which no auction was found. */
  unreached: string[];
}

export type NotesTexts = Record<"html" | "markdown" | "bml" | "json", string>;

export interface LessonChoices {
  topic: string;
  auction: string;
  count: number;
  varied: boolean;
}

export interface Handout {
  title: string;
  html: string;
}

export interface LessonFiles {
  teacher: Handout;
  pupils: Handout;
  /** By their endings, the files that can hold this game's boards. */
  files: Partial<Record<"pbn" | "lin" | "dup" | "bri" | "dge", string>>;
  /** The boards on which the system in use does not meet the lesson's topic. */
  offTopic: number[];
}

export const cardJob = new Job(question<{ players: string[] }, CardPage>("documents.card"));
export const notesJob = new Job(question<Nothing, NotesTexts>("documents.notes"));
export const alertsJob = new Job(question<Nothing, string>("documents.alerts"));
export const topicsJob = new Job(listTopics);
export const dealJob = new Job(question<LessonChoices, { deals: string[] }>("lessons.deal"));
export const handoutsJob = new Job(question<Lesson, { lesson: LessonFiles | null }>("lessons.handouts"));
