// Keeps a CodeMirror view in step with a file's text, its mistakes and the address.

import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../engine/messages.ts";
import { language } from "../state/language.ts";
import { route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { FRENCH, setup } from "./setup.ts";
import { changesBetween, normalised, rangeOf } from "./text.ts";

export interface Editing {
  /** Differs for each file of each system. */
  identity: string;
  text: string;
  /** Undefined while the library has not read this very text. The marks then move with the typing. */
  problems: Problem[] | undefined;
  /** Without it, the text can only be read. */
  onChange?(text: string): void;
}

/** The cursor and the undo history of each file, for when it is shown again. */
const leftStates = new Map<string, EditorState>();
const settings = new Compartment();

/** The view, which is to be put into the page. */
export function useEditor({ identity, text, problems, onChange }: Editing, label: string): EditorView {
  const spoken = useStore(language);
  const { line, column } = useStore(route).params;
  const notify = useRef(onChange);
  notify.current = onChange;
  const [view] = useState(
    () =>
      new EditorView({
        state:
          leftStates.get(identity) ??
          EditorState.create({ doc: normalised(text), extensions: [setup, settings.of([])] }),
        dispatchTransactions(transactions, own) {
          own.update(transactions);
          const isTyped = transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote));
          if (isTyped) notify.current?.(own.state.doc.toString());
        },
      }),
  );

  useLayoutEffect(
    () => () => {
      leftStates.set(identity, view.state);
      view.destroy();
    },
    [view, identity],
  );

  const isReadOnly = !onChange;
  useLayoutEffect(() => {
    const attributes = { "aria-label": label, tabindex: "0", inputmode: isReadOnly ? "none" : "text" };
    const effects = settings.reconfigure([
      EditorState.readOnly.of(isReadOnly),
      EditorState.phrases.of(spoken === "fr" ? FRENCH : {}),
      EditorView.contentAttributes.of(attributes),
    ]);
    view.dispatch({ effects });
  }, [view, label, isReadOnly, spoken]);

  useLayoutEffect(() => {
    const [shown, wanted] = [view.state.doc.toString(), normalised(text)];
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    if (shown !== wanted) view.dispatch({ changes: changesBetween(shown, wanted), annotations });
  }, [view, text]);

  useLayoutEffect(() => {
    if (!problems) return;
    const shown = view.state.doc.toString();
    const marks = problems.map((each) => ({
      ...rangeOf(shown, each.line, each.column, each.width),
      severity: "error" as const,
      message: `${each.message}\n${each.hint}`.trim(),
    }));
    view.dispatch(setDiagnostics(view.state, marks));
  }, [view, problems]);

  // The line is taken out of the address, so that the same link leads there again.
  useLayoutEffect(() => {
    if (!line) return;
    const { from } = rangeOf(view.state.doc.toString(), Number(line) || 1, Number(column) || 1);
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    setParams({ line: undefined, column: undefined }, { replace: true });
    requestAnimationFrame(() => view.focus());
  }, [view, line, column]);

  return view;
}
