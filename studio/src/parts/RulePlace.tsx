import type { RuleView } from "../engine/views.ts";
import { phrases } from "../state/language.ts";
import { linkTo, route } from "../state/route.ts";
import { Suits } from "./Suits.tsx";

const useWords = phrases(
  { rule: "Rule:", none: "No rule covers this hand here." },
  { rule: "Règle :", none: "Aucune règle ne prévoit cette main ici." },
);

/** The line under a call that names its rule, or says that it has none. */
export function RuleLine({ of }: { of: RuleView | null }) {
  const words = useWords();
  if (!of) return <p class="hint">{words.none}</p>;
  return (
    <p class="hint">
      {words.rule} <RulePlace of={of} />
    </p>
  );
}

/** The title of a rule's section. A rule of the user's own leads to its line in the sheet. */
export function RulePlace({ of }: { of: RuleView }) {
  const title = <Suits text={of.title} />;
  const kept = route.value.screen === "ours" ? route.value.params : {}; // the explorer beside the text stays put
  if (of.own)
    return <a href={linkTo("ours", { ...kept, view: "sheet", file: of.file, line: String(of.line) })}>{title}</a>;
  return <span title={`${of.file}:${of.line}`}>{title}</span>;
}
