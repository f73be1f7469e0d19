import "./print.css";
import { WhenLoaded } from "../parts/WhenLoaded.tsx";
import { phrases } from "../state/language.ts";
import { loaded } from "../state/loaded.ts";
import { linkTo, route } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { CardView } from "./CardView.tsx";
import { LessonView } from "./LessonView.tsx";
import { NotesView } from "./NotesView.tsx";

const VIEWS = [
  { name: "card", Content: CardView },
  { name: "notes", Content: NotesView },
  { name: "lesson", Content: LessonView },
] as const;

const useWords = phrases(
  {
    title: "Print",
    lead: "A card for your opponents, notes for your partner, and lessons for your pupils.",
    views: "What to print",
    card: "Convention card",
    notes: "System notes",
    lesson: "Lesson",
  },
  {
    title: "Imprimer",
    lead: "Une feuille pour vos adversaires, des notes pour votre partenaire, des leçons pour vos élèves.",
    views: "Document à imprimer",
    card: "Feuille de conventions",
    notes: "Notes de système",
    lesson: "Leçon",
  },
);

export function PrintScreen() {
  const words = useWords();
  const { params } = useStore(route);
  const hasCard = useStore(loaded)?.info.game === "bridge";
  const view = VIEWS.find(({ name }) => name === params.view) ?? VIEWS[hasCard ? 0 : 1];
  return (
    <div class="print">
      <div class="heading">
        <div>
          <h1>{words.title}</h1>
          <p class="lead">{words.lead}</p>
        </div>
      </div>
      <WhenLoaded>
        <nav class="views" aria-label={words.views}>
          {VIEWS.map(({ name }) => (
            <a
              key={name}
              href={linkTo("print", { ...params, view: name })}
              aria-current={name === view.name ? "page" : undefined}
            >
              {words[name]}
            </a>
          ))}
        </nav>
        <view.Content />
      </WhenLoaded>
    </div>
  );
}
