import "./check.css";
import { useEffect, useRef } from "preact/hooks";
import { JobStatus } from "../parts/JobStatus.tsx";
import { WhenLoaded } from "../parts/WhenLoaded.tsx";
import { isSameSource } from "../state/changes.ts";
import { chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import { Findings } from "./Findings.tsx";
import { jobOf, startCheck } from "./runs.ts";

const QUICK_DEALS = 200;
const THOROUGH_DEALS = 1000; // as on the command line

const useWords = phrases(
  {
    title: "Check the system",
    lead: "The check bids many deals by your system, and looks for hands that have no call, forcing calls that get passed and explanations that are untrue.",
    quick: "Run the check",
    thorough: "Check thoroughly",
    times: `The check starts from ${QUICK_DEALS} random deals, and the thorough one from 1,000. Either can take a few minutes for a whole system. You can go on working meanwhile.`,
    failure: "The check could not be made.",
    older: "The system has changed since this check. Its findings, and their lines, may no longer be right.",
    otherLanguage: "These findings are in French. Run the check again to have them in English.",
    faults: (count: number) => (count === 0 ? "No faults found" : count === 1 ? "1 fault" : `${count} faults`),
    remarks: (count: number) => (count === 0 ? "" : count === 1 ? ", 1 remark" : `, ${count} remarks`),
    covered: (deals: string, auctions: string) =>
      `The check bid ${deals} random deals, and others made for the rare rules: ${auctions} positions in all. A fault in a rare auction can be missed.`,
    changesOnly: "It looked only at what you have changed in the base system.",
  },
  {
    title: "Vérifier le système",
    lead: "La vérification enchérit de nombreuses donnes avec votre système. Elle cherche les mains sans enchère, les forcings sur lesquels on passe et les explications inexactes.",
    quick: "Lancer la vérification",
    thorough: "Vérifier à fond",
    times: `La vérification part de ${QUICK_DEALS} donnes au hasard, ou de 1 000 si elle est faite à fond. Elle peut durer quelques minutes pour un système entier. Vous pouvez continuer à travailler pendant ce temps.`,
    failure: "La vérification n’a pas pu se faire.",
    older:
      "Le système a changé depuis cette vérification. Ses résultats, et leurs lignes, ne sont peut-être plus justes.",
    otherLanguage: "Ces résultats sont en anglais. Relancez la vérification pour les avoir en français.",
    faults: (count) => (count === 0 ? "Aucun défaut trouvé" : count === 1 ? "1 défaut" : `${count} défauts`),
    remarks: (count) => (count === 0 ? "" : count === 1 ? ", 1 remarque" : `, ${count} remarques`),
    covered: (deals, auctions) =>
      `La vérification a enchéri ${deals} donnes au hasard, et d’autres construites pour les règles rares : ${auctions} positions en tout. Un défaut dans une séquence rare peut lui échapper.`,
    changesOnly: "Elle n’a porté que sur ce que vous avez changé au système de base.",
  },
);

export function CheckView() {
  const words = useWords();
  return (
    <section class="panel check">
      <h2>{words.title}</h2>
      <p>{words.lead}</p>
      <WhenLoaded>
        <Check />
      </WhenLoaded>
    </section>
  );
}

function Check() {
  const words = useWords();
  const spoken = useStore(language);
  const usable = useLoaded();
  const system = useStore(chosen) ?? usable;
  const job = jobOf(system.id);
  const run = useStore(job.run);
  const report = run?.answer;
  const stage = run?.progress?.stage;

  // The Stop button goes away at the end of a run, and must not take the keyboard's focus with it.
  const first = useRef<HTMLButtonElement>(null);
  const isRunning = stage !== undefined;
  useEffect(() => {
    if (!isRunning) return;
    return () => {
      if (document.activeElement === document.body) first.current?.focus({ preventScroll: true });
    };
  }, [isRunning]);

  const count = (fault: boolean) =>
    report?.groups.reduce((sum, each) => sum + (each.fault === fault ? each.count : 0), 0) ?? 0;
  return (
    <>
      <div class="actions">
        <button ref={first} type="button" class="primary" onClick={() => startCheck(system, QUICK_DEALS)}>
          {words.quick}
        </button>
        <button type="button" onClick={() => startCheck(system, THOROUGH_DEALS)}>
          {words.thorough}
        </button>
      </div>
      {!report && <p class="hint">{words.times}</p>}
      <JobStatus job={job} stages={stage ? { [stage]: stage } : {}} failure={words.failure} />
      <div role="status">
        {report && <p class="check-total">{words.faults(count(true)) + words.remarks(count(false))}</p>}
        {report && !isSameSource(run.source, system.source) && <p class="note warning">{words.older}</p>}
        {report?.groups[0] && run?.language !== spoken && <p class="note warning">{words.otherLanguage}</p>}
      </div>
      {report && (
        <>
          <p class="hint">
            {words.covered(report.deals.toLocaleString(spoken), report.auctions.toLocaleString(spoken))}{" "}
            {report.extends && words.changesOnly}
          </p>
          <Findings report={report} lang={run.language} isThorough={report.deals >= THOROUGH_DEALS} />
        </>
      )}
    </>
  );
}
