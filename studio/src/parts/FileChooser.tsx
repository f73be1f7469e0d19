import "./files.css";
import { useEffect, useRef } from "preact/hooks";
import { phrases } from "../state/language.ts";
import { droppedFiles, type Given } from "./reading.ts";

const useWords = phrases(
  { drop: "or drop files or a folder here" },
  { drop: "ou déposez ici des fichiers ou un dossier" },
);

type Take = (files: Promise<Given[]>) => void;

/** Take the files that are dropped on an element or on the page, unless something inside it has taken them. */
export function useDrop(target: () => HTMLElement | null, take: Take, named?: RegExp): void {
  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take(droppedFiles(event.dataTransfer, named));
    }
    for (const type of ["dragover", "drop"] as const) target()?.addEventListener(type, onDrag, listening);
    return () => listening.abort();
  });
}

/** A button to choose files, in an area on which they can be dropped. `named` picks those of a folder. */
export function FileChooser({ label, take, named }: { label: string; take: Take; named?: RegExp }) {
  const words = useWords();
  const area = useRef<HTMLDivElement>(null);
  useDrop(() => area.current, take, named);

  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])].map((file) => ({ path: file.name, file }));
    input.value = ""; // so that the same file can be chosen again
    if (files.length) take(Promise.resolve(files));
  }

  return (
    <div class="file-chooser" ref={area}>
      <label class="button">
        {label}
        {/* Without `accept`, since a phone does not know .yaml and would not offer such a file. */}
        <input class="unseen" type="file" multiple onChange={onChange} />
      </label>
      <span class="hint">{words.drop}</span>
    </div>
  );
}
