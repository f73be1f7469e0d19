import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { type ChoiceProblem, choiceProblem } from "../state/chosen.ts";
import { phrases } from "../state/language.ts";
import { MOST_FILES, MOST_MEGABYTES } from "../state/packing.ts";
import { go, route, systemParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { Action } from "./Notice.tsx";

const useWords = phrases(
  {
    badLink: "This link cannot be opened",
    cut: "The link has been cut short, perhaps by a mail program. Copy the whole of it, up to “.end”, or ask the sender for the system’s file.",
    damaged: "The link has been damaged on its way. Ask the sender for a new one, or for the system’s file.",
    large: `The system in this link is too large: the limit is ${MOST_MEGABYTES} MB in ${MOST_FILES} files. Ask the sender for its file.`,
    newer: "The link was made by a newer version of the studio. Connect to the internet, and reload the page.",
    unknown: "The link names a system that this studio does not have. It may have been cut short.",
    absent:
      "The link names a system that is kept in another browser, or has been deleted. To send a system, use a Share button: the address at the top of the browser does not hold it.",
    unchanged: "Your own work is unchanged.",
    leave: "Go to the studio",
    failed: "This screen cannot be shown",
    error: "Something went wrong in the studio itself. Your work is safe.",
    again: "Start this screen again",
    reload: "Reload the page",
    details: "Details",
  },
  {
    badLink: "Impossible d’ouvrir ce lien",
    cut: "Le lien a été tronqué, peut-être par une messagerie. Copiez-le en entier, jusqu’à « .end », ou demandez le fichier du système à l’expéditeur.",
    damaged: "Le lien a été abîmé en chemin. Demandez à l’expéditeur un nouveau lien, ou le fichier du système.",
    large: `Le système de ce lien est trop volumineux : la limite est de ${MOST_MEGABYTES} Mo et ${MOST_FILES} fichiers. Demandez son fichier à l’expéditeur.`,
    newer: "Le lien provient d’une version plus récente du studio. Connectez-vous à Internet, puis rechargez la page.",
    unknown: "Le lien désigne un système que ce studio ne connaît pas. Il a peut-être été tronqué.",
    absent:
      "Le lien désigne un système conservé dans un autre navigateur, ou supprimé. Pour envoyer un système, utilisez un bouton Partager : l’adresse affichée par le navigateur ne le contient pas.",
    unchanged: "Votre propre travail reste inchangé.",
    leave: "Aller au studio",
    failed: "Impossible d’afficher cet écran",
    error: "Le studio a rencontré une erreur. Votre travail est conservé.",
    again: "Recommencer cet écran",
    reload: "Recharger la page",
    details: "Détails",
  },
);

/** Shows a screen, unless the address names no system to show it with. */
export function ScreenFrame({ children }: { children: ComponentChildren }) {
  const problem = useStore(choiceProblem);
  return problem ? <BadLink problem={problem} /> : <ErrorBoundary>{children}</ErrorBoundary>;
}

function BadLink({ problem }: { problem: ChoiceProblem }) {
  const words = useWords();
  return (
    <section class="panel dead-end">
      <h1>{words.badLink}</h1>
      <p role="alert">{words[problem]}</p>
      <p>{words.unchanged}</p>
      <div class="actions">
        <Action label={words.leave} act={() => go({ screen: "explore", params: {} })} />
      </div>
    </section>
  );
}

/** Shows a message in place of children that throw an error. They are tried again when the address changes. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const words = useWords();
  const [error, reset]: [unknown, () => void] = useErrorBoundary((thrown) => console.error(thrown));
  useLayoutEffect(() => (error ? route.subscribe(reset) : undefined), [error, reset]);
  if (!error) return <>{children}</>;
  return (
    <section class="panel dead-end">
      <h1>{words.failed}</h1>
      <p role="alert">{words.error}</p>
      <div class="actions">
        <Action label={words.again} act={() => go({ screen: route.value.screen, params: systemParams() })} />
        <Action label={words.reload} act={() => location.reload()} />
      </div>
      <details>
        <summary>{words.details}</summary>
        <pre lang="en">{String(error)}</pre>
      </details>
    </section>
  );
}
