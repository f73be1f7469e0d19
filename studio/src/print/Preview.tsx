import "./preview.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { download } from "../parts/download.ts";
import { phrases } from "../state/language.ts";
import frameScript from "./frame.js?raw";

const useWords = phrases({ print: "Print", download: "Download" }, { print: "Imprimer", download: "Télécharger" });

interface Props {
  /** A whole page that the library has made. */
  html: string;
  /** Names the frame for a screen reader, and the downloaded file. */
  title: string;
  /** A newer page is on its way, so this one cannot be printed or downloaded. */
  isStale?: boolean;
  /** Only the buttons are seen. */
  isUnseen?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A page with buttons to print and download it. Its frame can reach neither the studio nor the visitor's work. */
export function Preview({ html, title, isStale = false, isUnseen = false, children }: Props) {
  const words = useWords();
  const frame = useRef<HTMLIFrameElement>(null);
  // The frame's script comes before the page's own security policy, which would forbid it.
  const page = useMemo(() => html.replace("<head>", () => `<head><script>${frameScript}</script>`), [html]);
  const [shown, setShown] = useState<string>();
  const isReady = shown === page && !isStale;

  function print() {
    if (isReady) frame.current?.contentWindow?.postMessage("print", "*");
  }

  useEffect(() => {
    function printByKey(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "p") return;
      event.preventDefault();
      print();
    }
    addEventListener("keydown", printByKey);
    return () => removeEventListener("keydown", printByKey);
  });

  return (
    <>
      <div class="actions">
        <button type="button" class="primary" aria-disabled={!isReady} onClick={print}>
          {words.print}
        </button>
        <button
          type="button"
          aria-disabled={isStale}
          onClick={() => isStale || download(fileName(title, "html"), html, "text/html")}
        >
          {words.download}
        </button>
        {children}
      </div>
      {/* A new page gets a new frame, since one that changes its page adds a step to the Back button. */}
      <iframe
        key={page}
        ref={frame}
        class={isUnseen ? "unseen" : "paper"}
        inert={isUnseen}
        title={title}
        sandbox="allow-scripts allow-modals"
        srcdoc={page}
        onLoad={() => setShown(page)}
      />
    </>
  );
}

/** A name that every system allows for a file, made from a title. */
export function fileName(title: string, ending: string): string {
  const words = title.replace(/[♠♥♦♣]/g, (suit) => "SHDC".charAt("♠♥♦♣".indexOf(suit))).match(/[\p{L}\p{N}]+/gu);
  return `${[...(words?.join("-") ?? "bidsys")].slice(0, 80).join("")}.${ending}`;
}
