import "./editor.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import type { Fault, Outcome } from "../engine/messages.ts";
import { FaultNote } from "../parts/FaultNote.tsx";
import { type Chosen, chosen } from "../state/chosen.ts";
import { phrases } from "../state/language.ts";
import { tried } from "../state/loaded.ts";
import { changeSystem } from "../state/own.ts";
import { route } from "../state/route.ts";
import { Store, useStore } from "../state/store.ts";
import { FilePicker } from "./FilePicker.tsx";
import { Mistakes } from "./Mistakes.tsx";
import * as questions from "./questions.ts";
import { withLineEnds } from "./text.ts";

const useWords = phrases(
  {
    title: "The text",
    opening: "Opening the text…",
    missing: "This file cannot be shown.",
    own: "This file is built in, and can only be read. To change one of its rules, write your own in your file.",
    shipped: "A built-in system can only be read. Make it yours to change it.",
    shared: "This system came in a link, and can only be read. Keep it to change it.",
  },
  {
    title: "Le texte",
    opening: "Ouverture du texte…",
    missing: "Impossible d’afficher ce fichier.",
    own: "Ce fichier est fourni, en lecture seule. Pour changer une de ses règles, écrivez la vôtre dans votre fichier.",
    shipped: "Un système fourni est en lecture seule. Adaptez-le pour le modifier.",
    shared: "Ce système vient d’un lien : il est en lecture seule. Gardez-le pour le modifier.",
  },
);

/** CodeMirror is large, so it is fetched only when a text is first shown. */
const editor = new Store<Partial<Outcome<typeof import("./CodeEditor.tsx")>>>({});

function fetchEditor(): void {
  import("./CodeEditor.tsx").then(
    (answer) => editor.set({ answer }),
    (error) => editor.set({ fault: { kind: "start", message: String(error) } }),
  );
}

/** The files of the chosen system as text, with their mistakes. It works even if the system does not load. */
export function SheetView() {
  const system = useStore(chosen);
  useEffect(fetchEditor, []);
  return system ? <Files key={system.id} system={system} /> : null;
}

/** The text of a shipped file, once Python has read it. */
function useShippedText({ source }: Chosen, name: string | undefined): Partial<Outcome<string>> {
  const [read, setRead] = useState<{ name: string } & Outcome<string>>();
  useEffect(() => {
    if (name === undefined || name === read?.name) return;
    const asking = new AbortController();
    ask(questions.shippedText, source, { name }, { signal: asking.signal }).then((outcome) =>
      setRead({ name, ...outcome }),
    );
    return () => asking.abort();
  }, [name, source, read]);
  return read && read.name === name ? read : {};
}

function Files({ system }: { system: Chosen }) {
  const words = useWords();
  const { id, kind, source } = system;
  const files = new Map(Object.entries(source.files));
  const file = useStore(route).params.file ?? (files.size ? source.main : `systems/${source.main}.yaml`);
  const shipped = useShippedText(system, files.has(file) ? undefined : file);
  const text = files.get(file) ?? shipped.answer;
  const { answer: parts, fault: unfetched } = useStore(editor);

  const latest = useStore(tried);
  const isRead = latest?.source === source;
  const result = useRef<{ fault?: Fault } | undefined>(undefined);
  if (isRead) result.current = latest;
  const problems = useMemo(
    () => (isRead ? (latest?.fault?.problems ?? []).filter((problem) => problem.file === file) : undefined),
    [isRead, latest, file],
  );

  function save(typed: string) {
    const now = chosen.value;
    if (now?.id !== id) return;
    const changed = { ...now.source.files, [file]: withLineEnds(typed, text ?? "") };
    changeSystem(id, { source: { ...now.source, files: changed } });
  }

  const isEditable = kind === "own" && files.has(file);
  const mistakes = kind !== "shipped" && <Mistakes result={result.current} isReading={!isRead} file={file} />;
  const fault = unfetched ?? shipped.fault;
  return (
    <section class="panel editor">
      <div class="heading">
        <h2>{words.title}</h2>
        <FilePicker own={[...files.keys()]} file={file} />
      </div>
      {!isEditable && !fault && <p class="note">{words[kind]}</p>}
      {parts && text !== undefined ? (
        <parts.CodeEditor
          key={file}
          identity={`${id} ${file}`}
          text={text}
          problems={problems}
          onChange={isEditable ? save : undefined}
        >
          {mistakes}
        </parts.CodeEditor>
      ) : (
        <>
          {fault ? <FaultNote fault={fault} lead={words.missing} /> : <p class="working">{words.opening}</p>}
          {mistakes}
        </>
      )}
    </section>
  );
}
