import "./share.css";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { chosen, shareLink } from "../state/chosen.ts";
import { phrases } from "../state/language.ts";
import { tried } from "../state/loaded.ts";
import { MOST_FILES, MOST_MEGABYTES } from "../state/packing.ts";
import { type Params, route } from "../state/route.ts";
import { useStore } from "../state/store.ts";

/** Some mail programs cut a link at about this many characters. */
const LONG_LINK = 2000;

const useWords = phrases(
  {
    share: "Share",
    link: "Link",
    copied: "The link is copied. Paste it into a message.",
    refused: "Copy this link, and paste it into a message.",
    holds: "It holds the whole system as it is now. After a change, send a new link.",
    faulty: "The system has mistakes, so whoever opens the link must mend them before using it.",
    long: "The link is long. If it arrives cut short, download the system and send its file instead.",
    large: `This system is too large for a link, which holds up to ${MOST_MEGABYTES} MB in ${MOST_FILES} files. Download it, and send its file instead.`,
    close: "Close",
  },
  {
    share: "Partager",
    link: "Lien",
    copied: "Le lien est copié. Collez-le dans un message.",
    refused: "Copiez ce lien, puis collez-le dans un message.",
    holds: "Il contient tout le système, tel qu’il est maintenant. Après une modification, envoyez un nouveau lien.",
    faulty: "Le système contient des erreurs : le destinataire devra les corriger avant de s’en servir.",
    long: "Le lien est long. S’il arrive tronqué, téléchargez le système et envoyez plutôt son fichier.",
    large: `Ce système est trop volumineux pour un lien, limité à ${MOST_MEGABYTES} Mo et ${MOST_FILES} fichiers. Téléchargez-le, et envoyez plutôt son fichier.`,
    close: "Fermer",
  },
);

interface Props {
  label: string;
  /** The parameters that the link opens with, in place of those on the screen. */
  params?: Params;
  /** The screen that the link opens, if it is not this one. */
  screen?: string;
  /** Waits for any changes that the link must hold. */
  ready?(): Promise<unknown>;
}

/** Copies a link to what is on the screen, with the system in use, and shows it. */
export function ShareButton({ label, params, screen, ready }: Props) {
  const words = useWords();
  const system = useStore(chosen);
  const hasMistakes = Boolean(useStore(tried)?.fault?.problems?.length);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [shown, setShown] = useState<{ link?: string; isCopied: boolean }>();

  async function share() {
    if (ready) await ready();
    if (!chosen.value) return;
    const link = shareLink(chosen.value, screen ?? route.value.screen, params ?? route.value.params);
    setShown({ link, isCopied: link !== undefined && (await copy(link)) });
  }

  useLayoutEffect(() => {
    if (shown && !dialog.current?.open) dialog.current?.showModal();
  }, [shown]);

  return (
    <>
      <button type="button" class="share-button" aria-label={label} aria-disabled={!system} onClick={share}>
        <span>{label}</span>
        <span>{words.share}</span>
      </button>
      {shown && (
        <dialog
          ref={dialog}
          class="share"
          aria-labelledby={`${id}-title`}
          aria-describedby={`${id}-result`}
          onClose={() => setShown(undefined)}
        >
          <h2 id={`${id}-title`}>{label}</h2>
          <p id={`${id}-result`}>{shown.link ? words[shown.isCopied ? "copied" : "refused"] : words.large}</p>
          {shown.link && (
            <>
              <label class="field">
                <span>{words.link}</span>
                <input readOnly value={shown.link} onFocus={(event) => event.currentTarget.select()} />
              </label>
              {system?.kind !== "shipped" && <p class="hint">{words.holds}</p>}
              {hasMistakes && <p class="note warning">{words.faulty}</p>}
              {shown.link.length > LONG_LINK && <p class="hint">{words.long}</p>}
            </>
          )}
          <button type="button" class="primary" onClick={() => dialog.current?.close()}>
            {words.close}
          </button>
        </dialog>
      )}
    </>
  );
}

/** Whether the text was copied. A site on plain http has no clipboard, and any browser may refuse. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
