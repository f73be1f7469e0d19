// The Vite plugin that lets the scripts of a preview run. A preview's frame inherits the security policy of index.html,
// which allows no inline script. This adds the hashes of those few: the library's own, and the frame's.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const TEMPLATES = join(import.meta.dirname, "../../src/bidsys/templates");
const FRAME_SCRIPT = join(import.meta.dirname, "../src/print/frame.js");

function hashOf(file: string): string {
  const text = readFileSync(file, "utf-8").replaceAll("\r\n", "\n"); // as a browser reads it in a page
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

export function previews(): Plugin {
  return {
    name: "previews",
    transformIndexHtml(html) {
      const names = readdirSync(TEMPLATES).filter((name) => name.endsWith(".js"));
      const hashes = [...names.sort().map((name) => join(TEMPLATES, name)), FRAME_SCRIPT].map(hashOf);
      return html.replace("script-src", `script-src ${hashes.join(" ")}`);
    },
  };
}
