import { Suits } from "../parts/Suits.tsx";
import type { Chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { useStore } from "../state/store.ts";
import { isFor, type Report, report, undo, useWaiting } from "./edits.ts";
import type { Form } from "./questions.ts";

const useWords = phrases(
  {
    working: "Changing the system…",
    done: "The system is changed.",
    added: "Added:",
    removed: "Removed:",
    lost: "No longer a setting:",
    undo: "Undo",
    close: "Close",
    details: "Details",
    refused: (label: string) => `“${label}” was left as it was.`,
    add: "It does not fit the rest of this system.",
    remove: "The rest of this system relies on it.",
    options: "This system cannot use that value.",
    base: "Your own rules rely on the present base.",
    name: "It must be changed in the text.",
    failed: "Something went wrong in the studio itself. You can try again.",
  },
  {
    working: "Modification du système…",
    done: "Le système est modifié.",
    added: "Ajouté :",
    removed: "Retiré :",
    lost: "Ne se règle plus :",
    undo: "Annuler",
    close: "Fermer",
    details: "Détails",
    refused: (label) => `« ${label} » : rien n’a changé.`,
    add: "Cette convention ne s’accorde pas avec le reste du système.",
    remove: "Le reste du système en dépend.",
    options: "Ce système ne peut pas utiliser cette valeur.",
    base: "Vos propres règles dépendent de la base actuelle.",
    name: "Il faut le modifier dans le texte.",
    failed: "Le studio a rencontré une erreur. Vous pouvez réessayer.",
  },
);

/** Says what the latest edits did, also beyond what was asked, and offers to take them back. */
export function EditReport({ system: { id, source } }: { system: Chosen }) {
  const words = useWords();
  const isWorking = useWaiting(id).length > 0;
  const latest = useStore(report);
  const shown = isFor(latest?.after, { id, source, language: useStore(language) }) && !isWorking ? latest : undefined;

  /** The buttons go away when they are used, so the focus returns to the form. */
  function close(event: { currentTarget: HTMLElement }) {
    event.currentTarget.closest<HTMLElement>(".choices-form")?.focus({ preventScroll: true });
    report.set(undefined);
  }

  return (
    <div class="edit-report" data-shown={isWorking || Boolean(shown)} data-refused={Boolean(shown?.refused.length)}>
      <div role="status">
        {isWorking && <p class="working">{words.working}</p>}
        {shown && <Outcome of={shown} />}
      </div>
      {shown && (
        <span>
          {shown.made.length > 0 && (
            <button
              type="button"
              onClick={(event) => {
                close(event);
                undo(shown);
              }}
            >
              {words.undo}
            </button>
          )}{" "}
          <button type="button" aria-label={words.close} onClick={close}>
            ×
          </button>
        </span>
      )}
    </div>
  );
}

function Outcome({ of: { before, after, made, refused } }: { of: Report }) {
  const words = useWords();
  const only = (list: (form: Form) => string[], one?: Form, other?: Form) =>
    one && other ? list(one).filter((each) => !list(other).includes(each)) : [];
  const lists = [
    { lead: words.added, names: only(played, after.form, before.form) },
    { lead: words.removed, names: only(played, before.form, after.form) },
    { lead: words.lost, names: only(settings, before.form, after.form) },
  ].filter(({ names }) => names.length);
  return (
    <>
      {refused.map(({ edit, fault }) => {
        const cause = edit.kind === "tick" ? words[edit.wanted ? "add" : "remove"] : words[edit.kind];
        return (
          <div key={edit.key}>
            <p>
              {words.refused(edit.label)} {fault.kind === "input" ? cause : words.failed}
            </p>
            <details>
              <summary>{words.details}</summary>
              <pre>{fault.message}</pre>
            </details>
          </div>
        );
      })}
      {lists.map(({ lead, names }) => (
        <p key={lead}>
          <b>{lead}</b> <Suits text={names.join(" · ")} />
        </p>
      ))}
      {made.length > 0 && !lists.length && <p>{words.done}</p>}
    </>
  );
}

function played({ groups }: Form): string[] {
  return groups.flatMap(([, conventions]) => conventions.filter((each) => each.played).map((each) => each.title));
}

function settings({ fields }: Form): string[] {
  return fields.map(({ label }) => label);
}
