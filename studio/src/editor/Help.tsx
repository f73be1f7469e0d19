import { useState } from "preact/hooks";
import { useAnswer } from "../engine/ask.ts";
import { phrases } from "../state/language.ts";
import { loaded } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  {
    title: "How to write a rule",
    lead: "Rules stand in sections, under “sections:”. Yours are tried before the base system’s, and the first that fits a hand makes its call.",
    add: "Add this rule to my text",
    byHand: "This text has its sections in brackets, so the rule has to be added by hand.",
    keys: {
      after: "The calls so far, without the opponents’ passes. Their other calls go in brackets, as in (X).",
      call: "The call to make.",
      for: "The suits that a letter stands for.",
      when: "The hands that make the call. Join conditions with “and”, “or” or a comma.",
      says: "What you would tell an opponent. What stands in braces is filled in.",
      tags: "Names by which “after” can find this call.",
      "replaces: calls": "Add this to a section to remove the base system’s rules for the same calls.",
    },
    short: "A rule also fits on one line:",
    form: "- CALL: condition; your words [artificial, forcing]",
    example:
      "- 2D: 5-10 hcp, 4+ hearts, 4+ spades; Both majors [artificial]\n  then:\n    - 2S: spades > hearts; Preference",
    answers: "Partner’s answers go on the next lines, under “then:”, written in the same way.",
    typing:
      "The spaces at the start of a line matter: keys that belong together line up. Suggestions appear as you type, or with Ctrl+Space, and Enter accepts one. F8 goes to the next mistake. Tab leaves the text.",
  },
  {
    title: "Comment écrire une règle",
    lead: "Les règles sont groupées en sections, sous « sections: ». Les vôtres passent avant celles du système de base, et la première qui convient à une main donne son enchère.",
    add: "Ajouter cette règle à mon texte",
    byHand: "Les sections de ce texte sont entre crochets : il faut y ajouter la règle à la main.",
    keys: {
      after: "La séquence, sans les passes adverses. Les autres enchères adverses vont entre parenthèses : (X).",
      call: "L’enchère à faire, avec les lettres anglaises : S pique, H cœur, D carreau, C trèfle.",
      for: "Les couleurs que représente une lettre.",
      when: "Les mains qui font cette enchère. Reliez les conditions par « and », « or » ou une virgule.",
      says: "Ce que vous diriez à l’adversaire. Ce qui est entre accolades est complété.",
      tags: "Des noms par lesquels « after » retrouve cette enchère.",
      "replaces: calls": "À ajouter à une section pour retirer les règles du système de base pour les mêmes enchères.",
    },
    short: "Une règle tient aussi sur une ligne :",
    form: "- ENCHÈRE: condition; vos mots [artificial, forcing]",
    example:
      "- 2D: 5-10 hcp, 4+ hearts, 4+ spades; Les majeures [artificial]\n  then:\n    - 2S: spades > hearts; Préférence",
    answers: "Les réponses du partenaire s’écrivent de même, aux lignes suivantes, sous « then: ».",
    typing:
      "Les espaces en début de ligne comptent : les clés qui vont ensemble s’alignent. Des suggestions apparaissent à la frappe, ou avec Ctrl+Espace, et Entrée en accepte une. F8 mène à l’erreur suivante. Tab quitte le texte.",
  },
);

interface Props {
  /** Puts a section into the text, and says whether it could. */
  onAdd(lines: string[]): boolean;
}

export function Help({ onAdd }: Props) {
  const words = useWords();
  const [isOpen, setOpen] = useState(false);
  const system = useStore(loaded);
  return (
    <details class="editor-help" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.title}</summary>
      <p>{words.lead}</p>
      {isOpen && system && <Sample onAdd={onAdd} />}
      <dl>
        {Object.entries(words.keys).map(([key, meaning]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p>{words.short}</p>
      <Code lines={[words.form]} />
      <p>{words.answers}</p>
      {system?.info.game === "bridge" && <Code lines={words.example.split("\n")} />}
      <p>{words.typing}</p>
    </details>
  );
}

/** A line that is too long goes on further to the right, as in the editor, since indentation has a meaning. */
function Code({ lines, lang }: { lines: string[]; lang?: string }) {
  return (
    <pre lang={lang} translate={false}>
      {lines.map((line) => (
        <span key={line} style={{ "--indent": line.search(/\S/) + 4 }}>
          {line}
        </span>
      ))}
    </pre>
  );
}

function Sample({ onAdd }: Props) {
  const words = useWords();
  const [hasFailed, setFailed] = useState(false);
  const lines = useAnswer(questions.sample, {}).answer;
  if (!lines) return null;
  return (
    <>
      <Code lines={["sections:", ...lines]} lang="en" />
      <button type="button" onClick={() => setFailed(!onAdd(lines))}>
        {words.add}
      </button>
      {hasFailed && <p role="alert">{words.byHand}</p>}
    </>
  );
}
