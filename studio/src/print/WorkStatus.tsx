import { useFocusKeeper } from "../parts/focus.ts";
import { JobStatus } from "../parts/JobStatus.tsx";
import type { Work } from "./work.ts";

/** `make` labels the button that starts the work, and `ready` is read out when it is done. */
export interface WorkWords {
  make: string;
  ready: string;
  failure: string;
  stages: Record<string, string>;
}

/** The button that starts some work, then its progress, and then perhaps its fault. */
export function WorkStatus<Params extends object, Answer>(props: { work: Work<Params, Answer>; words: WorkWords }) {
  const { job, run, start } = props.work;
  const { make, ready, failure, stages } = props.words;
  return (
    <div ref={useFocusKeeper()}>
      <div class="work" tabIndex={-1} data-focus>
        {run && <JobStatus job={job} stages={stages} failure={failure} />}
        {(!run || run.fault) && (
          <p>
            <button type="button" class="primary" onClick={start}>
              {make}
            </button>
          </p>
        )}
        <p role="status" class="unseen">
          {run?.answer !== undefined && ready}
        </p>
      </div>
    </div>
  );
}
