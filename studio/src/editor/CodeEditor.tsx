import { startCompletion } from "@codemirror/autocomplete";
import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import { type Command, EditorView } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import { chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { tried } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import { learn } from "./completion.ts";
import { Help } from "./Help.tsx";
import { sectionAdded } from "./text.ts";
import { type Editing, useEditor } from "./useEditor.ts";

const useWords = phrases(
  {
    text: "The system’s text",
    undo: "Undo",
    redo: "Redo",
    suggest: "Suggest",
    less: "Move the line left",
    more: "Move the line right",
    find: "Find",
  },
  {
    text: "Le texte du système",
    undo: "Annuler",
    redo: "Rétablir",
    suggest: "Suggérer",
    less: "Décaler la ligne à gauche",
    more: "Décaler la ligne à droite",
    find: "Chercher",
  },
);

/** Keep the suggestions up to date with each version of the text that the library has tried. */
function useSuggestions(isWanted: boolean): void {
  const spoken = useStore(language);
  const latest = useStore(tried);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the descriptions come in the page's language
  useEffect(() => {
    const system = chosen.value;
    const isReadable = !latest?.fault || latest.fault.kind === "input";
    if (isWanted && system && isReadable) learn(system.id, system.source);
  }, [isWanted, latest, spoken]);
}

/** One file in CodeMirror, with buttons for what a phone's keyboard lacks. `children` stand right below it. */
export function CodeEditor({ children, ...editing }: Editing & { children: ComponentChildren }) {
  const words = useWords();
  const view = useEditor(editing, words.text);
  const isEditable = Boolean(editing.onChange);
  const attach = useCallback((frame: HTMLElement | null) => frame?.append(view.dom), [view]);
  useSuggestions(isEditable);

  function tool(label: string, command: Command, sign?: string) {
    const run = () => {
      view.focus();
      command(view);
    };
    return (
      <button type="button" aria-label={sign && label} title={sign && label} onClick={run}>
        {sign ?? label}
      </button>
    );
  }

  function addSection(lines: string[]): boolean {
    const changes = sectionAdded(view.state.doc.toString(), lines);
    if (!changes) return false;
    const anchor = changes.from + changes.insert.trimEnd().length;
    view.dispatch({ changes, selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
    return true;
  }

  return (
    <>
      <div class="editor-tools">
        {isEditable && (
          <>
            {tool(words.suggest, startCompletion)}
            {tool(words.undo, undo)}
            {tool(words.redo, redo)}
            {tool(words.less, indentLess, "←")}
            {tool(words.more, indentMore, "→")}
          </>
        )}
        {tool(words.find, openSearchPanel)}
      </div>
      <div ref={attach} translate={false} />
      {children}
      {isEditable && <Help onAdd={addSection} />}
    </>
  );
}
