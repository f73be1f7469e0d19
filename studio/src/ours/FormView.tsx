import "./form.css";
import catalogue from "virtual:python/catalogue";
import { useState } from "preact/hooks";
import { FaultNote } from "../parts/FaultNote.tsx";
import { Suits } from "../parts/Suits.tsx";
import type { Chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { useStore } from "../state/store.ts";
import { Conventions } from "./Conventions.tsx";
import { EditReport } from "./EditReport.tsx";
import { edit, useForm, useWaiting } from "./edits.ts";
import { Entry, Fields } from "./Fields.tsx";
import type { Form } from "./questions.ts";
import { Unusable } from "./Unusable.tsx";

const useWords = phrases(
  {
    reading: "Reading your choices…",
    basics: "Name and base",
    name: "Name",
    base: "Base",
    change: "Change the base",
    alone: "This system has no base: all its rules are its own.",
    ownBase: "This system builds on another file of its own, which was opened with it.",
    settings: "Ranges and settings",
    fixed: "A range that is not offered here is part of the rules, and is changed in the text.",
    judgement: "Judgement",
    judging: "Scoring and boldness, where the system has no rule",
    margins: "A gain is counted in points of score. Few partnerships need to change these.",
  },
  {
    reading: "Lecture de vos choix…",
    basics: "Nom et base",
    name: "Nom",
    base: "Base",
    change: "Changer de base",
    alone: "Ce système n’a pas de base : toutes ses règles lui sont propres.",
    ownBase: "Ce système repose sur un autre de ses fichiers, ouvert avec lui.",
    settings: "Zones et réglages",
    fixed: "Une zone qui n’est pas proposée ici fait partie des règles, et se modifie dans le texte.",
    judgement: "Jugement",
    judging: "Marque et audace, là où le système n’a pas de règle",
    margins: "Un gain se compte en points de marque. Peu de paires ont besoin d’y toucher.",
  },
);

/** A system's name, base, settings and conventions. Those of a shared system can only be read. */
export function FormView({ system, title }: { system: Chosen; title: string }) {
  const words = useWords();
  const { id } = system;
  const { form, fault } = useForm(system) ?? {};
  const isLocked = system.kind !== "own";
  const names = useWaiting(id).flatMap((each) => (each.kind === "name" ? [each.name] : []));
  return (
    <div class="choices-form" tabIndex={-1}>
      {fault?.kind === "input" ? <Unusable system={system} /> : <FaultNote fault={fault} />}
      <section class="panel">
        <h2>{words.basics}</h2>
        <fieldset disabled={isLocked}>
          {/* biome-ignore lint/a11y/noLabelWithoutControl: Entry is a control */}
          <label class="field">
            <span>{words.name}</span>
            <Entry value={names.at(-1) ?? title} set={(name) => edit({ kind: "name", name, id, label: words.name })} />
          </label>
          {form && <Base id={id} form={form} isLocked={isLocked} />}
        </fieldset>
        {!form && !fault && <p class="working">{words.reading}</p>}
      </section>
      {form && (
        <section class="panel">
          <h2>{words.settings}</h2>
          <fieldset disabled={isLocked}>
            <Fields id={id} fields={form.fields} />
          </fieldset>
          {!isLocked && <p class="hint">{words.fixed}</p>}
        </section>
      )}
      {form && form.groups.length > 0 && <Conventions id={id} groups={form.groups} isLocked={isLocked} />}
      {form && form.judgement.length > 0 && (
        <section class="panel">
          <h2>{words.judgement}</h2>
          <details>
            <summary>{words.judging}</summary>
            <p class="hint">{words.margins}</p>
            <fieldset disabled={isLocked}>
              <Fields id={id} fields={form.judgement} />
            </fieldset>
          </details>
        </section>
      )}
      <EditReport system={system} />
    </div>
  );
}

/** A new base can take choices away, so it waits for its button: the arrow keys pass over other bases. */
function Base({ id, form, isLocked }: { id: string; form: Form; isLocked: boolean }) {
  const words = useWords();
  const bases = catalogue[useStore(language)].filter(({ info }) => info.game === form.game);
  const [picked, setPicked] = useState<string>();
  const asked = useWaiting(id).flatMap((each) => (each.kind === "base" ? [each.base] : []));
  const present = asked.at(-1) ?? form.base;
  const shown = bases.find(({ name }) => name === (picked ?? present));
  if (!shown) return <p class="hint">{form.base === null ? words.alone : words.ownBase}</p>;

  function submit(event: Event) {
    event.preventDefault();
    if (picked && picked !== present) edit({ kind: "base", base: picked, id, label: words.base });
    setPicked(undefined);
  }

  return (
    <>
      <form class="fields" onSubmit={submit}>
        <label class="field">
          <span>{words.base}</span>
          <select value={shown.name} onChange={(event) => setPicked(event.currentTarget.value)}>
            {bases.map(({ name, info }) => (
              <option key={name} value={name}>
                {info.title}
              </option>
            ))}
          </select>
        </label>
        {bases.length > 1 && !isLocked && (
          <button type="submit" class={shown.name === present ? "" : "primary"} aria-disabled={shown.name === present}>
            {words.change}
          </button>
        )}
      </form>
      <p class="hint">
        <Suits text={shown.says} />
      </p>
    </>
  );
}
