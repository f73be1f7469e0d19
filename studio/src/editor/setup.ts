// CodeMirror's extensions for a sheet.

import "./codemirror.css";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, nextDiagnostic } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { completion } from "./completion.ts";
import { indentation } from "./indentation.ts";

/** Tab is left to the browser, so that it always leads out of the editor. */
export const setup: Extension = [
  yaml(),
  syntaxHighlighting(classHighlighter),
  history(),
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  search({ top: true }),
  completion,
  EditorView.lineWrapping,
  indentation,
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, { key: "F8", run: nextDiagnostic }]),
];

/** CodeMirror's own phrases. */
export const FRENCH = {
  Completions: "Suggestions",
  "Control character": "Caractère de contrôle",
  "Selection deleted": "Sélection supprimée",
  Find: "Rechercher",
  Replace: "Remplacer par",
  next: "suivant",
  previous: "précédent",
  all: "tout",
  "match case": "respecter la casse",
  regexp: "expression régulière",
  "by word": "mot entier",
  replace: "remplacer",
  "replace all": "tout remplacer",
  close: "fermer",
  "current match": "résultat actuel",
  "on line": "à la ligne",
  "replaced $ matches": "$ résultats remplacés",
  "replaced match on line $": "résultat remplacé à la ligne $",
  "Go to line": "Aller à la ligne",
  go: "aller",
};
