import { useEffect, useState } from "preact/hooks";
import { useFocusKeeper } from "../parts/focus.ts";
import { phrases } from "../state/language.ts";
import type { PackingProblem } from "../state/packing.ts";
import { route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { Handouts } from "./Handouts.tsx";
import { LessonForm } from "./LessonForm.tsx";
import { type Lesson, MOST_BOARDS, unpackLesson } from "./lessonLink.ts";

const useWords = phrases(
  {
    badLink: "This lesson cannot be opened",
    cut: "Its link has been cut short, perhaps by a mail program. Copy the whole of it, up to the last “.end”.",
    damaged: "Its link has been damaged on its way. Ask the sender for a new one.",
    large: `It is too large: a lesson has up to ${MOST_BOARDS} boards, and a short introduction.`,
    newer: "Its link was made by a newer version of the studio. Connect to the internet, and reload the page.",
    another: "New lesson",
  },
  {
    badLink: "Impossible d’ouvrir cette leçon",
    cut: "Son lien a été tronqué, peut-être par une messagerie. Copiez-le en entier, jusqu’au dernier « .end ».",
    damaged: "Son lien a été abîmé en chemin. Demandez-en un nouveau à l’expéditeur.",
    large: `Elle est trop volumineuse : une leçon compte au plus ${MOST_BOARDS} donnes, et une courte introduction.`,
    newer: "Son lien provient d’une version plus récente du studio. Connectez-vous à Internet, puis rechargez la page.",
    another: "Nouvelle leçon",
  },
);

/** The lesson that the address holds, or else the form that deals one. */
export function LessonView() {
  const { lesson: packed } = useStore(route).params;
  return <div ref={useFocusKeeper()}>{packed ? <PackedLesson packed={packed} /> : <LessonForm />}</div>;
}

function PackedLesson({ packed }: { packed: string }) {
  const words = useWords();
  const [lesson, setLesson] = useState<Lesson | PackingProblem>();
  useEffect(() => {
    let isWanted = true;
    unpackLesson(packed).then((found) => isWanted && setLesson(found));
    return () => {
      isWanted = false;
    };
  }, [packed]);

  if (!lesson) return null;
  const another = (
    <button type="button" onClick={() => setParams({ lesson: undefined, handout: undefined })}>
      {words.another}
    </button>
  );
  if (typeof lesson !== "string") return <Handouts key={lesson.deals.join()} lesson={lesson} another={another} />;
  return (
    <section class="panel">
      <h2>{words.badLink}</h2>
      <p role="alert">{words[lesson]}</p>
      <div class="actions">{another}</div>
    </section>
  );
}
