import type { RuleView } from "../engine/views.ts";
import { linkTo, route } from "../state/route.ts";
import { Suits } from "./Suits.tsx";

/** The title of a rule's section. A rule of the user's own leads to its line in the sheet. */
export function RulePlace({ of }: { of: RuleView }) {
  const title = <Suits text={of.title} />;
  const kept = route.value.screen === "ours" ? route.value.params : {}; // the explorer beside the text stays put
  if (of.own)
    return <a href={linkTo("ours", { ...kept, view: "sheet", file: of.file, line: String(of.line) })}>{title}</a>;
  return <span title={`${of.file}:${of.line}`}>{title}</span>;
}
