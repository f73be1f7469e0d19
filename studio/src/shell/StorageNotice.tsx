import { downloadSystem } from "../parts/downloadSystem.ts";
import { recordProblem } from "../state/database.ts";
import { phrases } from "../state/language.ts";
import { distinctTitle, ownSystems, saveProblem } from "../state/own.ts";
import { useStore } from "../state/store.ts";
import { Action, Notice } from "./Notice.tsx";

const useWords = phrases(
  {
    refused: "Your work is not being kept, because this browser refuses to store it.",
    full: "Your work is not being kept, because this browser’s storage is full.",
    outdated: "Your work is now kept by a newer version of the studio. Reload the page to go on with it.",
    advice: "You can go on, but download any system that you change before you leave.",
    download: (title: string) => `Download “${title}”`,
    reload: "Reload",
  },
  {
    refused: "Votre travail n’est pas conservé, car ce navigateur refuse de l’enregistrer.",
    full: "Votre travail n’est pas conservé, car l’espace de stockage de ce navigateur est plein.",
    outdated: "Votre travail est désormais conservé par une version plus récente du studio. Rechargez la page.",
    advice: "Vous pouvez continuer, mais téléchargez tout système modifié avant de partir.",
    download: (title) => `Télécharger « ${title} »`,
    reload: "Recharger",
  },
);

/** Says when work is not being kept, and offers each unsaved system as a file. */
export function StorageNotice() {
  const words = useWords();
  const problem = useStore(saveProblem);
  const ofRecords = useStore(recordProblem);
  const unsaved = useStore(ownSystems)?.filter(({ id }) => problem?.ids.includes(id));
  const cause = problem?.cause ?? ofRecords;
  if (!cause) return null;
  return (
    <Notice tone="warning" text={cause === "outdated" ? words.outdated : `${words[cause]} ${words.advice}`}>
      {cause === "outdated" && <Action label={words.reload} act={() => location.reload()} />}
      {unsaved?.map((system) => (
        <button key={system.id} type="button" onClick={() => downloadSystem(system.source)}>
          {words.download(distinctTitle(system))}
        </button>
      ))}
    </Notice>
  );
}
