import { download } from "../parts/download.ts";
import { fileName } from "./Preview.tsx";

export interface OfferedFile {
  label: string;
  about: string;
  ending: string;
  /** Without one, the file is not offered. */
  text: string | undefined;
}

/** A button for each file, beside what it is for. `title` gives them their name. */
export function FileList({ title, files }: { title: string; files: OfferedFile[] }) {
  return (
    <ul class="file-list">
      {files.map(
        ({ label, about, ending, text }) =>
          text !== undefined && (
            <li key={ending}>
              <button type="button" onClick={() => download(fileName(title, ending), text)}>
                {label}
              </button>
              <span>{about}</span>
            </li>
          ),
      )}
    </ul>
  );
}
