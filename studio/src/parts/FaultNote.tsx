import type { Fault } from "../engine/messages.ts";
import { phrases } from "../state/language.ts";

const useWords = phrases(
  {
    start: "The studio could not start. Check your connection, and reload the page.",
    stopped: "The work on this system was stopped. You can change the system, or choose another.",
    crash: "Something went wrong in the studio itself. Your work is safe, and you can try again.",
    details: "Details",
  },
  {
    start: "Le studio n’a pas pu démarrer. Vérifiez votre connexion, puis rechargez la page.",
    stopped: "Le travail sur ce système a été arrêté. Vous pouvez le modifier, ou en choisir un autre.",
    crash: "Le studio a rencontré une erreur. Votre travail est conservé, et vous pouvez réessayer.",
    details: "Détails",
  },
);

/** A fault, if there is one. `lead` says what failed, and the library says why. */
export function FaultNote({ fault, lead }: { fault: Fault | undefined; lead?: string }) {
  const words = useWords();
  if (!fault) return null;
  return (
    <div class="note fault" role="alert">
      {fault.kind === "input" ? (
        <>
          {lead && <p>{lead}</p>}
          <p class="cause">{fault.message}</p>
        </>
      ) : (
        <>
          <p>{words[fault.kind]}</p>
          {fault.message && (
            <details>
              <summary>{words.details}</summary>
              <pre>{fault.message}</pre>
            </details>
          )}
        </>
      )}
    </div>
  );
}
