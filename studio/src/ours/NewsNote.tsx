import { FaultNote } from "../parts/FaultNote.tsx";
import { MOST_FILES } from "../parts/reading.ts";
import { phrases } from "../state/language.ts";
import { useStore } from "../state/store.ts";
import { MOST_MEGABYTES, type News, news } from "./opening.ts";

const useWords = phrases(
  {
    working: "One moment…",
    failed: "That did not work, and nothing was changed.",
    large: `That is too much to open. The limit is ${MOST_MEGABYTES} MB in ${MOST_FILES} files.`,
    unreadable: "The browser could not read that file. Choose it again.",
    copied: "This is the copy. The original is unchanged.",
    completed: "The files have been added.",
    unneeded: "None of those files is one that this system lacks.",
    deleted: (title: string) => `“${title}” has been deleted.`,
    added: "Opened:",
    known: "You already have exactly this system:",
    foreign: "Not a bidding system, so not opened:",
    unused: "Left out, since no system uses it:",
    nothing: "No bidding system was found. Choose a file that was downloaded from the studio, or written for bidsys.",
  },
  {
    working: "Un instant…",
    failed: "L’opération a échoué, et rien n’a été modifié.",
    large: `C’est trop volumineux. La limite est de ${MOST_MEGABYTES} Mo et ${MOST_FILES} fichiers.`,
    unreadable: "Le navigateur n’a pas pu lire ce fichier. Choisissez-le de nouveau.",
    copied: "Voici la copie. L’original reste inchangé.",
    completed: "Les fichiers ont été ajoutés.",
    unneeded: "Aucun de ces fichiers n’est de ceux qui manquent à ce système.",
    deleted: (title) => `« ${title} » a été supprimé.`,
    added: "Ouvert :",
    known: "Vous avez déjà ce système, à l’identique :",
    foreign: "Non ouvert, car ce n’est pas un système d’enchères :",
    unused: "Laissé de côté, car aucun système ne s’en sert :",
    nothing:
      "Aucun système d’enchères trouvé. Choisissez un fichier téléchargé depuis le studio, ou écrit pour bidsys.",
  },
);

/** What came of starting, opening, copying or deleting a system. */
export function NewsNote() {
  const latest = useStore(news);
  return <div role="status">{latest && <Message news={latest} />}</div>;
}

function Message({ news }: { news: News }) {
  const words = useWords();
  switch (news.kind) {
    case "working":
      return <p class="working floating">{words.working}</p>;
    case "failed":
      return <FaultNote fault={news.fault} lead={words.failed} />;
    case "deleted":
      return <p class="note">{words.deleted(news.title)}</p>;
    case "opened": {
      const isEmpty = !news.added.length && !news.known.length;
      return (
        <div class={isEmpty ? "note fault" : "note"}>
          {(["added", "known", "foreign", "unused"] as const)
            .filter((list) => news[list].length)
            .map((list) => (
              <p key={list}>
                {words[list]} <b>{news[list].join(" · ")}</b>
              </p>
            ))}
          {isEmpty && <p>{words.nothing}</p>}
        </div>
      );
    }
    default:
      return <p class={["copied", "completed"].includes(news.kind) ? "note" : "note fault"}>{words[news.kind]}</p>;
  }
}
