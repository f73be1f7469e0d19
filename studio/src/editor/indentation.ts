// Keeps keys and dashes lined up as a player types. It goes by the lines above, which need not be valid YAML.

import { indentService } from "@codemirror/language";
import { Decoration, EditorView } from "@codemirror/view";
import { readLine } from "./cursor.ts";

/** A new line starts under the key above it, or further in if that key still awaits its value. */
const newLine = indentService.of((context, place) => {
  const { key, value, indent, column } = readLine(context.lineAt(place, -1).text);
  if (key === undefined) return indent;
  return /^([>|]-?)?\s*(#.*)?$/.test(value) ? column + 2 : column;
});

/** A dash that is typed under the keys of a list's item starts the next item. */
const nextItem = EditorView.inputHandler.of((view, from, to, typed) => {
  const { doc } = view.state;
  const own = doc.lineAt(from);
  if (typed !== "-" || to !== own.to || own.text.trim()) return false;
  for (let number = own.number - 1; number > 0; number--) {
    const { key, value, indent, column } = readLine(doc.line(number).text);
    if (column !== own.length || (key !== undefined && !value)) return false;
    if (indent === column) continue;
    const insert = `${" ".repeat(indent)}-`;
    const selection = { anchor: own.from + insert.length };
    view.dispatch({ changes: { from: own.from, to, insert }, selection, userEvent: "input.type" });
    return true;
  }
  return false;
});

/** The rest of a wrapped line stays to the right of its start. */
const hanging = EditorView.decorations.of(({ state, viewport }) => {
  const marks = [];
  for (let place = viewport.from; place <= viewport.to; ) {
    const line = state.doc.lineAt(place);
    const style = `--indent: ${line.text.search(/[^ -]|$/)}`;
    marks.push(Decoration.line({ attributes: { style } }).range(line.from));
    place = line.to + 1;
  }
  return Decoration.set(marks);
});

export const indentation = [newLine, nextItem, hanging];
