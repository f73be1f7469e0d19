import catalogue from "virtual:python/catalogue";
import { useState } from "preact/hooks";
import { FileChooser } from "../parts/FileChooser.tsx";
import { Suits } from "../parts/Suits.tsx";
import type { Chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { distinctTitle, ownSystems } from "../state/own.ts";
import { useStore } from "../state/store.ts";
import { openFiles, SHEET_NAME, show, startSystem, tell } from "./opening.ts";

const useWords = phrases(
  {
    start: "Start from a base",
    base: "Which system is closest to what you play?",
    name: "Name of your system",
    ours: (base: string) => `Our ${base}`,
    go: "Start our system",
    open: "Open a file",
    opening:
      "A system that you or your partner downloaded, or wrote for bidsys. If it has several files, open them together.",
    choose: "Choose files",
    own: "Our systems",
  },
  {
    start: "Partir d’une base",
    base: "Quel système est le plus proche du vôtre ?",
    name: "Nom de votre système",
    ours: (base) => `Notre ${base}`,
    go: "Créer notre système",
    open: "Ouvrir un fichier",
    opening:
      "Un système que vous ou votre partenaire avez téléchargé, ou écrit pour bidsys. S’il compte plusieurs fichiers, ouvrez-les ensemble.",
    choose: "Choisir des fichiers",
    own: "Nos systèmes",
  },
);

/** Invites the player to start a system from a base, to open one, or to go on with one of their own. */
export function StartView({ system }: { system: Chosen }) {
  const words = useWords();
  const bases = catalogue[useStore(language)];
  const own = useStore(ownSystems) ?? [];
  const [picked, setPicked] = useState(system.id);
  const [name, setName] = useState("");
  const base = bases.find((each) => each.name === picked);
  const usual = base ? words.ours(base.info.title) : "";

  function submit(event: Event) {
    event.preventDefault();
    if (base) startSystem(base.name, name.trim() || usual);
  }

  function goOn(id: string) {
    show(id);
    tell();
  }

  return (
    <div class="start">
      {own.length > 0 && (
        <section class="panel own-systems">
          <h2>{words.own}</h2>
          <div class="actions">
            {own.map((each) => (
              <button key={each.id} type="button" onClick={() => goOn(each.id)}>
                {distinctTitle(each)}
              </button>
            ))}
          </div>
        </section>
      )}
      <form class="panel" onSubmit={submit}>
        <h2>{words.start}</h2>
        <fieldset class="bases">
          <legend>{words.base}</legend>
          {bases.map(({ name, says, info }) => (
            <label key={name} class="tick">
              <input type="radio" name="base" required checked={name === picked} onChange={() => setPicked(name)} />
              <span>
                <b>{info.title}</b>{" "}
                <span class="hint">
                  <Suits text={says} />
                </span>
              </span>
            </label>
          ))}
        </fieldset>
        <div class="fields">
          <label class="field">
            <span>{words.name}</span>
            <input
              value={name}
              placeholder={usual}
              maxLength={80}
              autocomplete="off"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="primary">
            {words.go}
          </button>
        </div>
      </form>
      <section class="panel">
        <h2>{words.open}</h2>
        <p class="hint">{words.opening}</p>
        <FileChooser label={words.choose} take={openFiles} named={SHEET_NAME} />
      </section>
    </div>
  );
}
