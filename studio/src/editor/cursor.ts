// Where the cursor stands among a sheet's keys. It goes by indentation, since a text being typed is seldom valid YAML.

/** A key above the cursor, with the keys beside it and their values. */
export interface Parent {
  key: string;
  beside: Map<string, string>;
}

export interface Spot {
  parents: Parent[];
  /** The key or the value that is being typed, up to the cursor. */
  typed: string;
  /** An `item` follows a dash, and may be a key or a value. */
  role: "key" | "value" | "item";
  /** The other keys of the mapping in which a key would stand. */
  beside: Map<string, string>;
  inBrackets: boolean;
}

interface Line {
  indent: number;
  /** Where its content starts, after any dash. */
  column: number;
  key?: string;
  value: string;
}

const LINE = /^( *)((?:- +)*)(?:("[^"]*"|'[^']*'|[^\s"'{[#][^:#]*):(?: +|$))?/;
const LONGEST_LINE = 2000;

function unquoted(text: string): string {
  return text.trim().replace(/^["']|["']$/g, "");
}

export function readLine(text: string): Line {
  const [head = "", indent = "", dashes = "", key] = LINE.exec(text) ?? [];
  const column = indent.length + dashes.length;
  return { indent: indent.length, column, key: key && unquoted(key), value: text.slice(head.length) };
}

function* linesFrom(lines: string[], start: number, step: 1 | -1): Generator<[Line, number]> {
  for (let number = start + step; number >= 0 && number < lines.length; number += step) {
    const text = lines[number] ?? "";
    if (!/^\s*(#|$)/.test(text)) yield [readLine(text), number];
  }
}

/** The other keys of a line's mapping. A dash starts a new one. */
function keysBeside(lines: string[], number: number, { indent, column }: Line): Map<string, string> {
  const found = new Map<string, string>();
  for (const step of indent < column ? ([1] as const) : ([-1, 1] as const)) {
    for (const [line] of linesFrom(lines, number, step)) {
      const isInMapping = step < 0 || line.indent >= column;
      if (isInMapping && line.key && line.column === column) {
        found.set(line.key, unquoted(line.value.split(" #")[0] ?? ""));
      }
      if (line.indent < column) break;
    }
  }
  return found;
}

/** The greatest column of the key that holds a line. A list's dashes may stand right under its key. */
function parentColumn({ indent, column }: Line): number {
  return indent < column ? indent : column - 1;
}

function parentsOf(lines: string[], number: number, own: Line): Parent[] {
  const parents: Parent[] = [];
  let limit = parentColumn(own);
  for (const [line, place] of linesFrom(lines, number, -1)) {
    if (limit < 0) break;
    if (line.key === undefined || line.column > limit) continue;
    parents.unshift({ key: line.key, beside: keysBeside(lines, place, line) });
    limit = parentColumn(line);
  }
  return parents;
}

/** The spot at the end of a value that starts with a bracket, such as `{call: 1NT, tags: [str`. */
function withinBrackets(parents: Parent[], text: string): Spot | undefined {
  const open: { isMapping: boolean; key?: string; beside: Map<string, string> }[] = [];
  let typed = "";
  for (const [token] of text.matchAll(/"[^"]*"?|'[^']*'?|[[\]{},]|: |.[^[\]{},:]*/g)) {
    const inner = open.at(-1);
    if (token === "{" || token === "[") open.push({ isMapping: token === "{", beside: new Map() });
    else if (token === "}" || token === "]") open.pop();
    else if (token === ": " && inner) inner.key = unquoted(typed);
    else if (token === "," && inner) {
      if (inner.key) inner.beside.set(inner.key, unquoted(typed));
      inner.key = undefined;
    } else {
      typed += token;
      continue;
    }
    typed = "";
  }
  const inner = open.at(-1);
  if (!inner) return undefined;
  return {
    parents: [...parents, ...open.flatMap(({ key, beside }) => (key ? [{ key, beside }] : []))],
    typed: typed.trimStart(),
    role: inner.isMapping && !inner.key ? "key" : "value",
    beside: inner.beside,
    inBrackets: true,
  };
}

/** The spot at a column of a line, both counted from 0. There is none in a comment. */
export function spotAt(lines: string[], number: number, column: number): Spot | undefined {
  const before = lines[number]?.slice(0, column) ?? "";
  if (column > LONGEST_LINE || /(^|\s)#(?!\d)/.test(before)) return undefined;
  const line = readLine(before);
  if (line.key !== undefined && !line.value && !before.endsWith(" ")) return undefined;
  const beside = keysBeside(lines, number, line);
  const parents = [...parentsOf(lines, number, line), ...(line.key === undefined ? [] : [{ key: line.key, beside }])];
  if (/^[[{]/.test(line.value)) return withinBrackets(parents, line.value);
  const role = line.key !== undefined ? "value" : line.indent < line.column ? "item" : "key";
  return { parents, typed: line.value, role, beside, inBrackets: false };
}
