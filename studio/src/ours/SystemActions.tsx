import { useId, useRef } from "preact/hooks";
import { downloadSystem } from "../parts/downloadSystem.ts";
import { ShareButton } from "../parts/ShareButton.tsx";
import type { Chosen } from "../state/chosen.ts";
import { phrases } from "../state/language.ts";
import { deleteSystem } from "../state/own.ts";
import { linkTo, setParams } from "../state/route.ts";
import { finished } from "./edits.ts";
import { copySystem, NO_PLACE, tell } from "./opening.ts";

const useWords = phrases(
  {
    download: "Download",
    share: "Share",
    copy: "Make a copy",
    copyOf: (title: string) => `${title} (copy)`,
    another: "New or open…",
    delete: "Delete",
    sure: (title: string) => `Delete “${title}”?`,
    lost: "This cannot be undone. If you may want it again, download it first.",
    keep: "Keep it",
  },
  {
    download: "Télécharger",
    share: "Partager",
    copy: "Dupliquer",
    copyOf: (title) => `${title} (copie)`,
    another: "Créer ou ouvrir…",
    delete: "Supprimer",
    sure: (title) => `Supprimer « ${title} » ?`,
    lost: "C’est définitif. S’il peut encore vous servir, téléchargez-le d’abord.",
    keep: "Le garder",
  },
);

/** What can be done with a whole system: the visitor's own, or one that came in a link. */
export function SystemActions({ system, title }: { system: Chosen; title: string }) {
  const words = useWords();
  return (
    <div class="actions system-actions">
      <button type="button" onClick={() => finished(system).then(downloadSystem)}>
        {words.download}
      </button>
      <ShareButton label={words.share} params={{}} ready={() => finished(system)} />
      {system.kind === "own" && (
        <>
          <button type="button" onClick={() => copySystem(system, words.copyOf(title))}>
            {words.copy}
          </button>
          <Delete id={system.id} title={title} />
        </>
      )}
      <a class="button" href={linkTo("ours", { view: "new" })} onClick={() => tell()}>
        {words.another}
      </a>
    </div>
  );
}

function Delete({ id, title }: { id: string; title: string }) {
  const words = useWords();
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  function confirm() {
    dialog.current?.close();
    deleteSystem(id);
    setParams({ ...NO_PLACE, view: "new" }, { replace: true });
    tell({ kind: "deleted", title });
  }

  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        {words.delete}
      </button>
      <dialog ref={dialog} class="confirm" aria-labelledby={heading}>
        <h2 id={heading}>{words.sure(title)}</h2>
        <p>{words.lost}</p>
        <div class="actions">
          <button type="button" onClick={() => dialog.current?.close()}>
            {words.keep}
          </button>
          <button type="button" class="danger" onClick={confirm}>
            {words.delete}
          </button>
        </div>
      </dialog>
    </>
  );
}
