// A system's files as a text that fits in a link: "1.", then their JSON, compressed and in base 64, then ".end".
// Links are kept for years, so every later release must read this format. A new format takes a new number.

import { strToU8, zlibSync } from "fflate";
import type { Source } from "../engine/messages.ts";

const FORMAT = "1";
const BYTES_IN_A_MEGABYTE = 1_000_000;
const LONGEST_NAME = 200;

/** The limits of a link, on its files once they are unpacked. */
export const MOST_MEGABYTES = 2;
export const MOST_FILES = 200;

export type PackingProblem = "cut" | "damaged" | "large" | "newer";

/** The packed text, or undefined if the files are past the limits. */
export function pack({ main, files }: Source): string | undefined {
  const json = strToU8(JSON.stringify({ main, files }));
  if (json.length > MOST_MEGABYTES * BYTES_IN_A_MEGABYTE || Object.keys(files).length > MOST_FILES) return undefined;
  const base64 = btoa(Array.from(zlibSync(json, { level: 9 }), (byte) => String.fromCharCode(byte)).join(""));
  return `${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}.end`;
}

/** The files in a packed text, with their checksum. Spaces and trailing marks that a mail program added are ignored. */
export async function unpack(packed: string): Promise<{ source: Source; checksum: string } | PackingProblem> {
  const [format = "", data = "", end] = packed.replace(/\s/g, "").split(".");
  if (format && format !== FORMAT) return /^\d+$/.test(format) ? "newer" : "damaged";
  if (!end?.startsWith("end")) return "cut";
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const json = await inflate(bytes);
    if (json === undefined) return "large";
    const source: unknown = JSON.parse(json);
    if (!isSource(source)) return "damaged";
    if (Object.keys(source.files).length > MOST_FILES) return "large";
    const checksum = new DataView(bytes.buffer).getUint32(bytes.length - 4).toString(36);
    return { source: { main: source.main, files: source.files }, checksum };
  } catch {
    return "damaged";
  }
}

/** The text, or undefined as soon as it passes the limit. The browser's decompression verifies the checksum. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  // The input goes in small pieces, since the browser unpacks all of a piece before it hands over any of it.
  const pieceSize = 4096;
  let [taken, size] = [0, 0];
  const pieces = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull(stream) {
      if (taken < bytes.length) stream.enqueue(bytes.subarray(taken, taken + pieceSize));
      else stream.close();
      taken += pieceSize;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_MEGABYTES * BYTES_IN_A_MEGABYTE) return undefined;
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

function isSource(value: unknown): value is Source {
  const { main, files } = Object(value) as Record<string, unknown>;
  if (typeof main !== "string" || typeof files !== "object" || !files || Array.isArray(files)) return false;
  const isName = (name: string) => name.length <= LONGEST_NAME && !/\p{Cc}/u.test(name);
  return (
    Object.hasOwn(files, main) &&
    Object.entries(files).every(([name, text]) => isName(name) && typeof text === "string")
  );
}
