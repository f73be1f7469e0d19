import type { RuleView } from "../engine/views.ts";
import { linkTo } from "../state/route.ts";
import { Suits } from "./Suits.tsx";

/** The title of a rule's section. A rule of the user's own leads to its line in the sheet. */
export function RulePlace({ of }: { of: RuleView }) {
  const title = <Suits text={of.title} />;
  if (of.own) return <a href={linkTo("ours", { view: "sheet", file: of.file, line: String(of.line) })}>{title}</a>;
  return <span title={`${of.file}:${of.line}`}>{title}</span>;
}
