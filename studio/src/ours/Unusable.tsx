import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { FileChooser } from "../parts/FileChooser.tsx";
import type { Chosen } from "../state/chosen.ts";
import { phrases } from "../state/language.ts";
import { linkTo, route } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { addFiles, SHEET_NAME } from "./opening.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  {
    title: "This system has mistakes",
    why: "Its conventions and ranges can be chosen here once its text is corrected.",
    mend: "See the mistakes",
    incomplete: "Some files are missing",
    needs: "This system also needs these files:",
    add: "Add the missing files",
  },
  {
    title: "Ce système contient des erreurs",
    why: "Vous pourrez choisir ici ses conventions et ses zones une fois son texte corrigé.",
    mend: "Voir les erreurs",
    incomplete: "Il manque des fichiers",
    needs: "Ce système a aussi besoin de ces fichiers :",
    add: "Ajouter les fichiers manquants",
  },
);

/** Stands in place of the form of a system that does not load, and asks for any files that it lacks. */
export function Unusable({ system }: { system: Chosen }) {
  const words = useWords();
  const { params } = useStore(route);
  const [missing, setMissing] = useState<string[]>([]);
  useEffect(() => {
    const asking = new AbortController();
    ask(questions.missing, system.source, {}, { signal: asking.signal }).then(({ answer }) => {
      if (!asking.signal.aborted) setMissing(answer ?? []);
    });
    return () => asking.abort();
  }, [system.source]);
  return (
    <section class="panel warning">
      <h2>{missing.length ? words.incomplete : words.title}</h2>
      <p>{missing.length ? words.needs : words.why}</p>
      {missing.length > 0 && (
        <ul>
          {missing.map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
      )}
      {missing.length > 0 && system.kind === "own" && (
        <FileChooser label={words.add} named={SHEET_NAME} take={(files) => addFiles(system, files)} />
      )}
      <p>
        <a href={linkTo("ours", { ...params, view: "sheet" })}>{words.mend}</a>
      </p>
    </section>
  );
}
