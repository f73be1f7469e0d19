import "./ours.css";
import catalogue from "virtual:python/catalogue";
import { CheckView } from "../check/CheckView.tsx";
import { SheetView } from "../editor/SheetView.tsx";
import { Explorer } from "../explore/Explorer.tsx";
import { useDrop } from "../parts/FileChooser.tsx";
import { WhenLoaded } from "../parts/WhenLoaded.tsx";
import { type Chosen, chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { loaded } from "../state/loaded.ts";
import { distinctTitle, ownSystems, saveProblem } from "../state/own.ts";
import { linkTo, route } from "../state/route.ts";
import { Store, useStore } from "../state/store.ts";
import { FormView } from "./FormView.tsx";
import { NewsNote } from "./NewsNote.tsx";
import { openFiles, SHEET_NAME } from "./opening.ts";
import { StartView } from "./StartView.tsx";
import { SystemActions } from "./SystemActions.tsx";

const useWords = phrases(
  {
    title: "Make it ours",
    lead: "Choose a base, then tick your conventions and set your ranges.",
    own: "Changes are kept in this browser as you make them.",
    shared: "You can read this system. To change it, keep a copy.",
    loading: "Reading the system…",
    views: "Views of the system",
    new: "Our own system",
    form: "Choices",
    sheet: "Text",
    check: "Check",
    textOf: (title: string) => `Text of ${title}`,
    checkOf: (title: string) => `Check ${title}`,
    try: "Try it",
  },
  {
    title: "Adapter",
    lead: "Choisissez une base, puis cochez vos conventions et réglez vos zones.",
    own: "Vos modifications sont conservées au fur et à mesure dans ce navigateur.",
    shared: "Vous pouvez lire ce système. Pour le modifier, gardez-en une copie.",
    loading: "Lecture du système…",
    views: "Vues du système",
    new: "Notre système",
    form: "Choix",
    sheet: "Texte",
    check: "Vérifier",
    textOf: (title) => `Texte de ${title}`,
    checkOf: (title) => `Vérifier ${title}`,
    try: "Essayer",
  },
);

/** `new` starts or opens a system, and `try` is the explorer where there is no room for it beside the others. */
type View = "new" | "form" | "sheet" | "check" | "try";

const wideScreen = matchMedia("(width >= 64rem)");
const isWide = new Store(wideScreen.matches);
wideScreen.addEventListener("change", () => isWide.set(wideScreen.matches));

/** The views that a system offers. The first is shown unless the address names another. */
function viewsOf({ kind }: Chosen, wide: boolean): [View, ...View[]] {
  if (kind === "shipped") return ["new", "sheet", "check"];
  return wide ? ["form", "sheet", "check"] : ["form", "sheet", "check", "try"];
}

function useTitle({ id, source }: Chosen): string {
  const own = useStore(ownSystems)?.find((each) => each.id === id);
  const shipped = catalogue[useStore(language)].find(({ name }) => name === id);
  const read = useStore(loaded);
  return own?.title ?? shipped?.info.title ?? (read?.id === id ? read.info.title : source.main);
}

export function OursScreen() {
  const words = useWords();
  const system = useStore(chosen);
  useDrop(() => document.documentElement, openFiles, SHEET_NAME);
  return system ? <Frame system={system} /> : <p class="working">{words.loading}</p>;
}

function Frame({ system }: { system: Chosen }) {
  const words = useWords();
  const { params } = useStore(route);
  const wide = useStore(isWide);
  const title = useTitle(system);
  const heading = distinctTitle({ id: system.id, title });
  const views = viewsOf(system, wide);
  const view = [...views, "new" as const].find((each) => each === params.view) ?? views[0];
  const isShipped = system.kind === "shipped";
  const isInviting = isShipped || view === "new";
  const labels = isShipped ? { ...words, sheet: words.textOf(title), check: words.checkOf(title) } : words;
  const isSaved = !useStore(saveProblem);
  const standing = system.kind === "shared" ? words.shared : isSaved && words.own;
  const explorer = (
    <WhenLoaded>
      <Explorer />
    </WhenLoaded>
  );
  return (
    <div class="ours">
      <div class="heading">
        <div>
          <h1>{isInviting ? words.title : heading}</h1>
          <p class="lead">{isInviting ? words.lead : standing}</p>
        </div>
        {!isInviting && <SystemActions system={system} title={heading} />}
      </div>
      <NewsNote />
      {views.includes(view) && (
        <nav class="views" aria-label={words.views}>
          {views.map((each) => (
            <a
              key={each}
              href={linkTo("ours", { ...params, view: each === views[0] ? undefined : each, line: undefined })}
              aria-current={each === view ? "page" : undefined}
            >
              {labels[each]}
            </a>
          ))}
        </nav>
      )}
      {view === "new" && <StartView key={system.id} system={system} />}
      {view === "check" && <CheckView />}
      {view === "try" && explorer}
      {(view === "form" || view === "sheet") && (
        <div class={wide ? "beside" : undefined} data-view={view}>
          {view === "form" ? <FormView key={system.id} system={system} title={title} /> : <SheetView />}
          {wide && <section aria-label={words.try}>{explorer}</section>}
        </div>
      )}
    </div>
  );
}
