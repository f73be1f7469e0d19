import { download } from "../parts/download.ts";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { FileList } from "./FileList.tsx";
import { fileName, Preview } from "./Preview.tsx";
import { alertsJob, notesJob } from "./questions.ts";
import { WorkStatus } from "./WorkStatus.tsx";
import { useWork } from "./work.ts";

const useWords = phrases(
  {
    title: "System notes",
    about: "A summary, and then the auctions, with the meaning of each call and an example hand.",
    wait: "Making them can take a minute or two. You can use the other screens meanwhile.",
    long: "Printed whole, they can fill twenty pages. Search them first to print only what is found.",
    make: "Make the notes",
    ready: "The notes are ready.",
    failure: "The notes could not be made.",
    stages: { searching: "Going through the auctions…", writing: "Writing the notes…" },
    formats: "Download in another format",
    markdown: "Plain text, to edit or to put on a web site.",
    bml: "For programs that read the Bridge Bidding Markup Language.",
    json: "For programmers.",
  },
  {
    title: "Notes de système",
    about: "Un résumé, puis les séquences, avec le sens de chaque enchère et une main d’exemple.",
    wait: "Leur préparation peut prendre une minute ou deux. Les autres écrans restent utilisables.",
    long: "En entier, elles peuvent remplir une vingtaine de pages. Faites une recherche pour n’imprimer que son résultat.",
    make: "Préparer les notes",
    ready: "Les notes sont prêtes.",
    failure: "Les notes n’ont pas pu être préparées.",
    stages: { searching: "Parcours des séquences…", writing: "Rédaction des notes…" },
    formats: "Télécharger dans un autre format",
    markdown: "Du texte simple, à retoucher ou à mettre sur un site.",
    bml: "Pour les programmes qui lisent le Bridge Bidding Markup Language.",
    json: "Pour les programmeurs.",
  },
);

export function NotesView() {
  const words = useWords();
  const { info } = useLoaded();
  const work = useWork(notesJob, {}, { waits: true });
  const notes = work.answer;
  const title = `${words.title} · ${info.title}`;
  return (
    <>
      <section class="panel">
        <h2>{words.title}</h2>
        <p>{words.about}</p>
        <p class="hint">{notes ? words.long : words.wait}</p>
        <WorkStatus work={work} words={words} />
      </section>
      {notes && (
        <>
          <Preview html={notes.html} title={title} />
          <section class="panel">
            <h2>{words.formats}</h2>
            <FileList
              title={title}
              files={[
                { label: "Markdown", about: words.markdown, ending: "md", text: notes.markdown },
                { label: "BML", about: words.bml, ending: "bml", text: notes.bml },
                { label: "JSON", about: words.json, ending: "json", text: notes.json },
              ]}
            />
          </section>
        </>
      )}
      {info.game === "bridge" && <Alerts />}
    </>
  );
}

const useAlertWords = phrases(
  {
    title: "Alerts for BBO",
    about: "BBOalert is a browser extension that types your explanations for you on Bridge Base Online.",
    limits:
      "Its file takes several minutes to make. It has the likeliest auctions, against opponents who play your system. After any other, alert by hand.",
    make: "Make the alerts",
    ready: "The alerts are ready.",
    failure: "The alerts could not be made.",
    stages: { searching: "Looking for the calls to explain…" },
    download: "Download the alerts",
    use: "Open the file, copy its text, and choose “Paste (New)” in BBOalert’s “Data” menu.",
  },
  {
    title: "Alertes pour BBO",
    about: "BBOalert est une extension du navigateur qui saisit vos explications à votre place sur Bridge Base Online.",
    limits:
      "Son fichier demande plusieurs minutes. Il couvre les séquences les plus probables, contre des adversaires qui jouent votre système. Dans les autres, alertez vous-même.",
    make: "Préparer les alertes",
    ready: "Les alertes sont prêtes.",
    failure: "Les alertes n’ont pas pu être préparées.",
    stages: { searching: "Recherche des enchères à expliquer…" },
    download: "Télécharger les alertes",
    use: "Ouvrez le fichier, copiez son texte, puis choisissez « Paste (New) » dans le menu « Data » de BBOalert.",
  },
);

function Alerts() {
  const words = useAlertWords();
  const { info } = useLoaded();
  const work = useWork(alertsJob, {}, { waits: true });
  const text = work.answer;
  return (
    <section class="panel">
      <h2>{words.title}</h2>
      <p>{words.about}</p>
      <p class="hint">{words.limits}</p>
      <WorkStatus work={work} words={words} />
      {text && (
        <>
          <button type="button" onClick={() => download(fileName(`${words.title} ${info.title}`, "txt"), text)}>
            {words.download}
          </button>
          <p>{words.use}</p>
        </>
      )}
    </section>
  );
}
