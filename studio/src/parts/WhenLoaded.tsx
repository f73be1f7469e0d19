import type { ComponentChildren } from "preact";
import { chosen } from "../state/chosen.ts";
import { phrases } from "../state/language.ts";
import { loaded, tried } from "../state/loaded.ts";
import { linkTo, route } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { FaultNote } from "./FaultNote.tsx";

const useWords = phrases(
  {
    loading: "Reading the system…",
    faulty: "This system has mistakes, so it cannot be used yet.",
    stale: "This system has mistakes. You see it as it was before them.",
    mend: "See the mistakes",
  },
  {
    loading: "Lecture du système…",
    faulty: "Ce système contient des erreurs : il ne peut pas encore servir.",
    stale: "Ce système contient des erreurs. Vous le voyez tel qu’il était avant.",
    mend: "Voir les erreurs",
  },
);

/** Shows its children once the chosen system has loaded. They can then call `useLoaded` and `useAnswer`. */
export function WhenLoaded({ children }: { children: ComponentChildren }) {
  const words = useWords();
  const system = useStore(loaded);
  const latest = useStore(tried);
  const { screen } = useStore(route);
  const isCurrent = useStore(chosen)?.source === latest?.source;
  const fault = system || isCurrent ? latest?.fault : undefined;
  return (
    <>
      {fault?.problems?.length ? (
        <p class="note warning">
          {system ? words.stale : words.faulty}{" "}
          {screen !== "ours" && <a href={linkTo("ours", { view: "sheet" })}>{words.mend}</a>}
        </p>
      ) : (
        <FaultNote fault={fault} />
      )}
      {system ? children : !fault && <p class="working">{words.loading}</p>}
    </>
  );
}
