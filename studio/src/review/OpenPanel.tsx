import { useState } from "preact/hooks";
import sample from "../../../examples/session.pbn?raw";
import { FaultNote } from "../parts/FaultNote.tsx";
import { FileChooser } from "../parts/FileChooser.tsx";
import { MOST_FILES } from "../parts/reading.ts";
import { phrases } from "../state/language.ts";
import { useStore } from "../state/store.ts";
import { Faults } from "./Faults.tsx";
import { MOST_MEGABYTES } from "./questions.ts";
import { BOARD_FILES, openFiles, opening, openText } from "./work.ts";

const useWords = phrases(
  {
    title: "The boards",
    choose: "Choose files",
    formats: `PBN, LIN, a ZIP of them, or a saved page of BBO’s My Hands, up to ${MOST_MEGABYTES} MB.`,
    paste: "Or paste a link to BBO’s hand viewer",
    read: "Open",
    sample: "Try a sample",
    reading: "Reading the boards…",
    failure: "The boards cannot be read.",
    large: `That is too much to open at once: the limit is ${MOST_MEGABYTES} MB in ${MOST_FILES} files.`,
    unreadable: "The browser could not read that file. Choose it again.",
    noAuctions:
      "What you have just given has no auction that can be read, so it cannot be reviewed. Hand records hold only the cards: ask for a file with the bidding.",
  },
  {
    title: "Les donnes",
    choose: "Choisir des fichiers",
    formats: `PBN, LIN, un ZIP qui en contient, ou une page My Hands de BBO enregistrée, jusqu’à ${MOST_MEGABYTES} Mo.`,
    paste: "Ou collez un lien vers le Handviewer de BBO",
    read: "Ouvrir",
    sample: "Essayer un exemple",
    reading: "Lecture des donnes…",
    failure: "Impossible de lire les donnes.",
    large: `C’est trop à la fois : la limite est de ${MOST_MEGABYTES} Mo et ${MOST_FILES} fichiers.`,
    unreadable: "Le navigateur n’a pas pu lire ce fichier. Choisissez-le à nouveau.",
    noAuctions:
      "Ce que vous venez de fournir ne contient pas d’enchères lisibles, et ne peut donc pas être analysé. Un relevé de donnes ne contient que les cartes ; demandez un fichier avec les enchères.",
  },
);

/** The ways to give some boards, and why they were refused. */
export function OpenPanel() {
  const words = useWords();
  const { isReading, problem, fault, contents } = useStore(opening);
  const [text, setText] = useState("");

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (await openText(text.trim())) setText("");
  }

  return (
    <section class="panel">
      <h2>{words.title}</h2>
      <FileChooser label={words.choose} take={openFiles} named={BOARD_FILES} />
      <p class="hint">{words.formats}</p>
      <form class="fields" onSubmit={onSubmit}>
        <label class="field">
          <span>{words.paste}</span>
          <input value={text} onInput={(event) => setText(event.currentTarget.value)} autocomplete="off" required />
        </label>
        <button type="submit">{words.read}</button>
      </form>
      <button type="button" onClick={() => openText(sample, "session.pbn")}>
        {words.sample}
      </button>
      <div role="status">{isReading && <p class="working">{words.reading}</p>}</div>
      <FaultNote fault={fault} lead={words.failure} />
      {problem && (
        <p class="note fault" role="alert">
          {words[problem]}
        </p>
      )}
      {contents && <Faults of={contents} />}
    </section>
  );
}
