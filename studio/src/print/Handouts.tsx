import type { ComponentChildren } from "preact";
import { ShareButton } from "../parts/ShareButton.tsx";
import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { FileList } from "./FileList.tsx";
import { type Lesson, LONGEST, packLesson } from "./lessonLink.ts";
import { Preview } from "./Preview.tsx";
import { handoutsJob } from "./questions.ts";
import { TextField } from "./TextField.tsx";
import { WorkStatus } from "./WorkStatus.tsx";
import { useWork } from "./work.ts";

const READERS = ["teacher", "pupils"] as const;
const ENDINGS = ["pbn", "lin", "dup", "bri", "dge"] as const;

const useWords = phrases(
  {
    lesson: "Lesson",
    boards: (count: number): string => (count === 1 ? "1 board" : `${count} boards`),
    share: "Share this lesson",
    kept: "The link holds these very boards: keep it to come back to them.",
    opens: {
      teacher: "It opens on the answers. To send it to a class, first choose “For the pupils”.",
      pupils: "It opens on the pupils’ handout, but whoever has it can also see the answers.",
    },
    make: "Make the handouts",
    ready: "The handouts are ready.",
    failure: "The handouts could not be made.",
    stages: { bidding: "Bidding the boards…", writing: "Writing the handouts…" },
    otherGame: "These boards are not for the game of this system. Choose another system, or make a new lesson.",
    offTopic: (boards: string) =>
      `The boards were dealt for another system, or another version of it. With this one, the lesson’s subject does not come up on: ${boards}.`,
    wording: "Change the title or the introduction",
    title: "Title",
    introduction: "Introduction, in place of the system’s own words",
    makeable: "Show the teacher an estimate of the makeable contracts",
    handout: "Handout",
    teacher: "For the teacher",
    pupils: "For the pupils",
    files: "Download the boards",
    pbn: "With the auctions. Most bridge programs and dealing machines read it.",
    lin: "With the auctions, to upload to Bridge Base Online.",
    dup: "For a Duplimate dealing machine.",
    bri: "For older dealing machines.",
    dge: "For older dealing machines.",
    onlyPbn: "With the auctions. The files for BBO and dealing machines are for bridge only.",
  },
  {
    lesson: "Leçon",
    boards: (count: number) => (count === 1 ? "1 donne" : `${count} donnes`),
    share: "Partager cette leçon",
    kept: "Le lien contient ces donnes mêmes : gardez-le pour les retrouver.",
    opens: {
      teacher: "Il s’ouvre sur le corrigé. Pour l’envoyer à une classe, choisissez d’abord « Pour les élèves ».",
      pupils: "Il s’ouvre sur la fiche des élèves, mais donne aussi accès au corrigé.",
    },
    make: "Préparer les fiches",
    ready: "Les fiches sont prêtes.",
    failure: "Les fiches n’ont pas pu être préparées.",
    stages: { bidding: "Enchères des donnes…", writing: "Rédaction des fiches…" },
    otherGame: "Ces donnes ne conviennent pas au jeu de ce système. Choisissez un autre système, ou créez une leçon.",
    offTopic: (boards: string) =>
      `Les donnes ont été distribuées pour un autre système, ou une autre version. Avec celui-ci, le sujet de la leçon n’apparaît pas sur : ${boards}.`,
    wording: "Modifier le titre ou l’introduction",
    title: "Titre",
    introduction: "Introduction, à la place des explications du système",
    makeable: "Donner à l’enseignant une estimation des contrats réalisables",
    handout: "Fiche",
    teacher: "Pour l’enseignant",
    pupils: "Pour les élèves",
    files: "Télécharger les donnes",
    pbn: "Avec les enchères. La plupart des logiciels de bridge et des machines à dupliquer le lisent.",
    lin: "Avec les enchères, à importer sur Bridge Base Online.",
    dup: "Pour une machine Duplimate.",
    bri: "Pour les machines plus anciennes.",
    dge: "Pour les machines plus anciennes.",
    onlyPbn: "Avec les enchères. Les fichiers pour BBO et les machines à dupliquer n’existent que pour le bridge.",
  },
);

/** A lesson that has been dealt. `another` is the button that leads back to the form. */
export function Handouts({ lesson, another }: { lesson: Lesson; another: ComponentChildren }) {
  const words = useWords();
  const isBridge = useLoaded().info.game === "bridge";
  const { lesson: packed, handout } = useStore(route).params;
  const reader = READERS.find((each) => each === handout) ?? "teacher";
  const work = useWork(handoutsJob, lesson);
  const made = work.answer?.lesson;
  const change = (part: Partial<Lesson>) =>
    setParams({ lesson: packLesson({ ...lesson, ...part }) }, { replace: true });
  return (
    <>
      <section class="panel">
        <h2>
          <Suits text={made?.[reader].title ?? words.lesson} /> · {words.boards(lesson.deals.length)}
        </h2>
        <fieldset class="readers">
          <legend class="unseen">{words.handout}</legend>
          {READERS.map((each) => (
            <label key={each} class="tick">
              <input
                type="radio"
                name="handout"
                checked={each === reader}
                onChange={() => setParams({ handout: each }, { replace: true })}
              />
              {words[each]}
            </label>
          ))}
        </fieldset>
        <div class="actions">
          <ShareButton label={words.share} params={{ view: "lesson", handout, lesson: packed }} />
          {another}
        </div>
        <p class="hint">
          {words.kept} {words.opens[reader]}
        </p>
        <details class="lesson-form">
          <summary>{words.wording}</summary>
          <TextField
            label={words.title}
            value={lesson.title}
            maxLength={LONGEST.title}
            placeholder={made?.[reader].title}
            onChange={(title) => change({ title })}
          />
          <TextField
            isLong
            label={words.introduction}
            value={lesson.introduction}
            maxLength={LONGEST.introduction}
            onChange={(introduction) => change({ introduction })}
          />
          {isBridge && (
            <label class="tick">
              <input
                type="checkbox"
                defaultChecked={lesson.makeable}
                onChange={(event) => change({ makeable: event.currentTarget.checked })}
              />
              {words.makeable}
            </label>
          )}
        </details>
        <WorkStatus work={work} words={words} />
        {made === null && (
          <p class="note warning" role="alert">
            {words.otherGame}
          </p>
        )}
        {made && made.offTopic.length > 0 && <p class="note warning">{words.offTopic(made.offTopic.join(", "))}</p>}
      </section>
      {made && (
        <>
          <Preview html={made[reader].html} title={`${made[reader].title} · ${words[reader]}`} isStale={work.isStale} />
          <section class="panel">
            <h2>{words.files}</h2>
            <FileList
              title={made.pupils.title}
              files={ENDINGS.map((ending) => ({
                label: ending.toUpperCase(),
                about: isBridge ? words[ending] : words.onlyPbn,
                ending,
                text: made.files[ending],
              }))}
            />
          </section>
        </>
      )}
    </>
  );
}
