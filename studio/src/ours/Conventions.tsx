import { useId, useState } from "preact/hooks";
import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { edit, useWaiting } from "./edits.ts";
import { Fields } from "./Fields.tsx";
import type { Convention, Form } from "./questions.ts";

const useWords = phrases(
  {
    title: "Conventions",
    find: "Find a convention",
    onlyPlayed: "Only those that we play",
    found: (count: number) => (count === 1 ? "1 convention found." : `${count || "No"} conventions found.`),
    lacks: (needs: string[]) => `Not with this system: it needs ${needs.join(" and ")}.`,
    brings: (titles: string[]) => `Also adds ${titles.join(" and ")}.`,
    replaces: (titles: string[]) => `Replaces ${titles.join(" and ")}.`,
    options: "Options",
  },
  {
    title: "Conventions",
    find: "Chercher une convention",
    onlyPlayed: "Seulement celles que nous jouons",
    found: (count) => (count > 1 ? `${count} conventions trouvées.` : `${count || "Aucune"} convention trouvée.`),
    lacks: (needs) => `Pas avec ce système : il faut ${needs.join(" et ")}.`,
    brings: (titles) => `Ajoute aussi ${titles.join(" et ")}.`,
    replaces: (titles) => `Remplace ${titles.join(" et ")}.`,
    options: "Options",
  },
);

/** A text as it is searched: without capitals and accents. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

interface Props {
  id: string;
  isLocked: boolean;
}

/** The conventions to tick, under their headings. A system that can only be read shows at first those that it plays. */
export function Conventions({ groups, ...props }: Props & { groups: Form["groups"] }) {
  const words = useWords();
  const [search, setSearch] = useState("");
  const played = groups.flatMap(([, conventions]) => conventions.filter((each) => each.played));
  // Those that were played when the list was narrowed. One that is then unticked keeps its place, and the focus.
  const [only, setOnly] = useState(props.isLocked && played.length ? played : undefined);
  const sought = folded(search).split(/\s+/).filter(Boolean);
  const fits = (group: string, { name, title, says, played }: Convention) =>
    (!only || played || only.some((each) => each.name === name)) &&
    sought.every((word) => folded(`${group} ${name} ${title} ${says}`).includes(word));
  const shown = groups
    .map(([title, conventions]) => ({ title, conventions: conventions.filter((each) => fits(title, each)) }))
    .filter(({ conventions }) => conventions.length);
  return (
    <section class="panel">
      <h2>{words.title}</h2>
      <div class="fields finder">
        <label class="field">
          <span>{words.find}</span>
          <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
        </label>
        <label class="tick">
          <input type="checkbox" checked={Boolean(only)} onChange={() => setOnly(only ? undefined : played)} />
          <span>{words.onlyPlayed}</span>
        </label>
      </div>
      <p class="hint" role="status">
        {(only || sought.length > 0) && words.found(shown.flatMap(({ conventions }) => conventions).length)}
      </p>
      {shown.map(({ title, conventions }) => (
        <section key={title} class="group">
          <h3>{title}</h3>
          <ul>
            {conventions.map((each) => (
              <Item key={each.name} convention={each} {...props} />
            ))}
          </ul>
        </section>
      ))}
    </section>
  );
}

function Item({ convention, id, isLocked }: Props & { convention: Convention }) {
  const words = useWords();
  const described = useId();
  const { name, title, says, lacks, brings, replaces, fields } = convention;
  const ticks = useWaiting(id).flatMap((each) =>
    each.kind === "tick" && each.convention === name ? [each.wanted] : [],
  );
  const isTicked = ticks.at(-1) ?? convention.played;
  const remarks = lacks.length
    ? [words.lacks(lacks)]
    : [brings.length && words.brings(brings), replaces.length && words.replaces(replaces)].filter(Boolean);
  return (
    <li>
      <label class="tick">
        <input
          type="checkbox"
          checked={isTicked}
          disabled={isLocked || lacks.length > 0}
          aria-describedby={described}
          onChange={() => edit({ kind: "tick", convention: name, wanted: !isTicked, id, label: title })}
        />
        <span>
          <Suits text={title} />
        </span>
      </label>
      <p class="hint" id={described}>
        <Suits text={says} />{" "}
        <em>
          <Suits text={remarks.join(" ")} />
        </em>
      </p>
      {isTicked && fields.length > 0 && (
        <details>
          <summary aria-label={`${words.options}, ${title}`}>{words.options}</summary>
          <fieldset disabled={isLocked}>
            <Fields id={id} fields={fields} />
          </fieldset>
        </details>
      )}
    </li>
  );
}
