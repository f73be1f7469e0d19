import { useState } from "preact/hooks";
import { phrases } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { preference, setPreference } from "../state/preferences.ts";
import { linkTo } from "../state/route.ts";
import { Preview } from "./Preview.tsx";
import { cardJob } from "./questions.ts";
import { TextField } from "./TextField.tsx";
import { WorkStatus } from "./WorkStatus.tsx";
import { useWork } from "./work.ts";

const LONGEST_NAME = 80;
const PLAYERS = ["first player", "second player"] as const;

const useWords = phrases(
  {
    title: "Convention card",
    about: "It fills two pages, turned sideways. Leave the names empty to write them by hand.",
    "first player": "Your name",
    "second player": "Your partner’s name",
    make: "Make the card",
    ready: "The card is ready.",
    failure: "The card could not be made.",
    stages: { reading: "Filling in the card…" },
    leftOut: (count: number) => `Entries that did not fit: ${count}. The card shows “…” in their place.`,
    unreached: (titles: string) => `Left out, since no auction was found for them: ${titles}.`,
    onlyBridge:
      "A convention card is for bridge only. The system notes begin with a summary that you can show instead.",
    notes: "Go to the system notes",
  },
  {
    title: "Feuille de conventions",
    about: "Elle tient sur deux pages, à l’italienne. Laissez les noms vides pour les écrire à la main.",
    "first player": "Votre nom",
    "second player": "Nom de votre partenaire",
    make: "Préparer la feuille",
    ready: "La feuille est prête.",
    failure: "La feuille n’a pas pu être préparée.",
    stages: { reading: "Remplissage de la feuille…" },
    leftOut: (count: number) => `Mentions omises faute de place : ${count}. La feuille les remplace par « … ».`,
    unreached: (titles: string) => `Accords omis, car aucune séquence n’y mène : ${titles}.`,
    onlyBridge:
      "La feuille de conventions n’existe que pour le bridge. Les notes de système commencent par un résumé qui peut en tenir lieu.",
    notes: "Voir les notes de système",
  },
);

export function CardView() {
  const words = useWords();
  if (useLoaded().info.game === "bridge") return <BridgeCard />;
  return (
    <section class="panel">
      <h2>{words.title}</h2>
      <p>{words.onlyBridge}</p>
      <p>
        <a href={linkTo("print", { view: "notes" })}>{words.notes}</a>
      </p>
    </section>
  );
}

function BridgeCard() {
  const words = useWords();
  const { info } = useLoaded();
  const [players, setPlayers] = useState(() => PLAYERS.map((player) => preference(player) ?? ""));
  const work = useWork(cardJob, { players });
  const card = work.answer;
  return (
    <>
      <section class="panel">
        <h2>{words.title}</h2>
        <p class="hint">{words.about}</p>
        <div class="fields names">
          {PLAYERS.map((player, place) => (
            <TextField
              key={player}
              label={words[player]}
              value={players[place] ?? ""}
              maxLength={LONGEST_NAME}
              onChange={(name) => {
                setPreference(player, name);
                setPlayers((old) => old.with(place, name));
              }}
            />
          ))}
        </div>
        {card && card.leftOut > 0 && <p class="hint">{words.leftOut(card.leftOut)}</p>}
        {card && card.unreached.length > 0 && <p class="note warning">{words.unreached(card.unreached.join(" · "))}</p>}
        <WorkStatus work={work} words={words} />
      </section>
      {card && <Preview html={card.html} title={`${words.title} · ${info.title}`} isStale={work.isStale} />}
    </>
  );
}
