import type { Job } from "../engine/jobs.ts";
import { phrases } from "../state/language.ts";
import { useStore } from "../state/store.ts";
import { FaultNote } from "./FaultNote.tsx";

const useWords = phrases({ stop: "Stop", starting: "Starting…" }, { stop: "Arrêter", starting: "Démarrage…" });

interface Props<Params extends object, Answer> {
  job: Job<Params, Answer>;
  /** The words for each stage that the job reports. */
  stages: Record<string, string>;
  /** What to say before the cause if the job fails. */
  failure?: string;
}

/** The progress of a job with a button to stop it, or its fault. */
export function JobStatus<Params extends object, Answer>({ job, stages, failure }: Props<Params, Answer>) {
  const words = useWords();
  const run = useStore(job.run);
  if (!run?.progress) return <FaultNote fault={run?.fault} lead={failure} />;
  const { stage, done, total } = run.progress;
  const label = stages[stage] ?? words.starting;
  return (
    <div class="job">
      <p role="status">{label}</p>
      {total ? <progress aria-label={label} value={done} max={total} /> : <progress aria-label={label} />}
      <button type="button" onClick={() => job.stop()}>
        {words.stop}
      </button>
    </div>
  );
}
