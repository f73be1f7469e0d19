// Reads the files that a visitor chooses or drops.

export const MOST_FILES = 200;

const MOST_ENTRIES = 2000;

export type EncodedFile = [name: string, base64: string];

export interface Given {
  path: string;
  file: File;
}

/** The files of a drop. Of a folder, only those whose names fit `named` count. */
export async function droppedFiles(transfer: DataTransfer, named = /./): Promise<Given[]> {
  // The browser empties `transfer` at the first `await`.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = items.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [{ path: file.name, file }] : []));
  const entries = items.flatMap(({ entry }) => (entry?.isDirectory ? [entry] : []));
  for (const entry of entries) {
    if (entries.length > MOST_ENTRIES) throw new RangeError("too many files");
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory) entries.push(...(await inside(entry as FileSystemDirectoryEntry)));
    else if (named.test(entry.name)) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      found.push({ path: entry.fullPath, file });
    }
  }
  return found;
}

async function inside(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= MOST_ENTRIES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) break;
    entries.push(...batch);
  }
  return entries;
}

/** The bytes of some files, for Python to find their encoding. Too many are refused with a RangeError, unread. */
export function encoded(files: Given[], megabytes: number): Promise<EncodedFile[]> {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  if (files.length > MOST_FILES || size > megabytes * 1_000_000) throw new RangeError("too many files");
  return Promise.all(
    files.map(async ({ path, file }): Promise<EncodedFile> => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      return [path, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))];
    }),
  );
}
