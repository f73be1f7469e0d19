// Each system has a check of its own, so that its findings are never shown for another. The latest outlives a reload.

import { Job, type Run } from "../engine/jobs.ts";
import { finished } from "../ours/edits.ts";
import type { Chosen } from "../state/chosen.ts";
import { readRecord, updateRecord } from "../state/database.ts";
import * as questions from "./questions.ts";

type Params = { deals: number };

interface Kept {
  key: string;
  run?: Run<Params, questions.Report>;
}

const RECORD = "check";
const jobs = new Map<string, Job<Params, questions.Report>>();

/** The script's address names the release, and another release may find other faults. */
function keyOf(id: string): string {
  return `${import.meta.url} ${id}`;
}

export function jobOf(id: string): Job<Params, questions.Report> {
  const known = jobs.get(id);
  if (known) return known;
  const job = new Job(questions.run);
  jobs.set(id, job);
  readRecord<Kept>(RECORD).then((kept) => {
    if (kept?.key === keyOf(id) && !job.run.value) job.run.set(kept.run);
  });
  return job;
}

/** Check a system with the form's last changes, in place of any check under way. */
export async function startCheck(system: Chosen, deals: number): Promise<void> {
  const source = await finished(system);
  for (const other of jobs.values()) if (other.run.value?.progress) other.stop();
  const job = jobOf(system.id);
  const { answer } = await job.start(source, { deals });
  const kept = { key: keyOf(system.id), run: job.run.value };
  if (answer) updateRecord<Kept>(RECORD, () => kept);
}
