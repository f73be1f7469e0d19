// Places in a file's text, and changes to it, as CodeMirror counts them.

export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** A text as the editor holds it, and as the library reads it. */
export function normalised(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** An edited text with the line ends of the file that it came from. */
export function withLineEnds(text: string, original: string): string {
  return original.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

/** Where the library's line, column and width lie. It counts whole characters, and YAML's rarer line ends. */
export function rangeOf(text: string, line: number, column = 1, width = 0): { from: number; to: number } {
  const lines = text.split(/[\n\u0085\u2028\u2029]/);
  const above = lines.slice(0, Math.max(0, Math.min(line, lines.length) - 1));
  const start = above.reduce((sum, each) => sum + each.length + 1, 0);
  const characters = [...(lines[above.length] ?? "")];
  const after = (count: number) => start + characters.slice(0, Math.max(0, count)).join("").length;
  return { from: after(column - 1), to: after(column - 1 + width) };
}

/** Each line that occurs only once, with where it starts. */
function uniqueLines(text: string): Map<string, number> {
  const starts = new Map<string, number>();
  for (const { 0: line, index } of text.matchAll(/.*\n/g)) starts.set(line, starts.has(line) ? -1 : index);
  return new Map([...starts].filter(([, start]) => start >= 0));
}

function trimmed(from: number, old: string, now: string): Change {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { from: from + head, to: from + old.length - tail, insert: now.slice(head, now.length - tail) };
}

/** Small changes that turn one text into another, so that the cursor and the undo history keep their places. */
export function changesBetween(old: string, now: string): Change[] {
  const changes: Change[] = [];
  const starts = uniqueLines(now);
  let [oldDone, nowDone] = [0, 0];
  for (const [line, oldStart] of uniqueLines(old)) {
    const nowStart = starts.get(line) ?? -1;
    if (nowStart < nowDone) continue;
    changes.push(trimmed(oldDone, old.slice(oldDone, oldStart), now.slice(nowDone, nowStart)));
    [oldDone, nowDone] = [oldStart + line.length, nowStart + line.length];
  }
  changes.push(trimmed(oldDone, old.slice(oldDone), now.slice(nowDone)));
  return changes.filter(({ from, to, insert }) => from < to || insert);
}

/** The change that puts a section first among a sheet's. `lines` are indented by two spaces. */
export function sectionAdded(text: string, lines: string[]): Change | undefined {
  const key = /^sections:(?: *\[ *\])?( +#.*| *)$/m.exec(text);
  if (!key) {
    if (/^(\{|sections:)/m.test(text)) return undefined; // they are written in brackets
    const insert = `${text.endsWith("\n") ? "" : "\n"}\nsections:\n${lines.join("\n")}\n`;
    return { from: text.length, to: text.length, insert };
  }
  const to = key.index + key[0].length;
  const indent = /^(?:\n *(?:#.*)?)*?\n( *)- /.exec(text.slice(to))?.[1] ?? "  ";
  const insert = [`sections:${key[1]}`, ...lines.map((line) => indent + line.slice(2))].join("\n");
  return { from: key.index, to, insert };
}
