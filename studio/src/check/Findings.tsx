import { placeParams } from "../explore/place.ts";
import { AuctionTable } from "../parts/AuctionTable.tsx";
import { Hand } from "../parts/Hand.tsx";
import { Meaning } from "../parts/Meaning.tsx";
import { Suits } from "../parts/Suits.tsx";
import { phrases } from "../state/language.ts";
import { linkTo } from "../state/route.ts";
import { useKinds } from "./kinds.ts";
import type { Finding, Group, Report } from "./questions.ts";

const useWords = phrases(
  {
    remarks: "Remarks",
    harmless: "These need not be wrong.",
    unsure: "A rule for a rare auction may be listed only because few deals were bid. The thorough check is surer.",
    advice: "To mend it in the text:",
    more: (count: number) => `And ${count} more of this kind.`,
    often: (count: number, deals: number) => `On ${count} of ${deals} deals`,
    rare: "Rare",
    first: "As the first call",
    after: "After",
    holds: (seat: string) => `${seat}’s hand`,
    hand: "The hand",
    calls: "The system calls",
    explore: "Open in the explorer",
    line: (line: number) => `Show line ${line} of the text`,
  },
  {
    remarks: "Remarques",
    harmless: "Ce ne sont pas forcément des défauts.",
    unsure: "Une règle pour une séquence rare peut figurer ici faute de donnes. La vérification à fond est plus sûre.",
    advice: "Pour corriger dans le texte :",
    more: (count) => `Et ${count} de plus de ce genre.`,
    often: (count, deals) => `Sur ${count} ${count > 1 ? "donnes" : "donne"} parmi ${deals}`,
    rare: "Rare",
    first: "En première position",
    after: "Après",
    holds: (seat) => `La main ${/^[AEO]/.test(seat) ? "d’" : "de "}${seat}`,
    hand: "La main",
    calls: "Le système dit",
    explore: "Ouvrir dans l’explorateur",
    line: (line) => `Voir la ligne ${line} du texte`,
  },
);

interface Props {
  report: Report;
  /** The language in which the check was run. */
  lang: string;
  isThorough: boolean;
}

/** The faults, kind by kind, and then the remarks. */
export function Findings(props: Props) {
  const words = useWords();
  const { groups } = props.report;
  const listed = (fault: boolean) =>
    groups.filter((group) => group.fault === fault).map((group) => <Kind key={group.kind} group={group} {...props} />);
  return (
    <>
      {listed(true)}
      {groups.some((group) => !group.fault) && (
        <details class="remarks">
          <summary>{words.remarks}</summary>
          <p class="hint">{words.harmless}</p>
          {listed(false)}
        </details>
      )}
    </>
  );
}

function Kind({ group, report, lang, isThorough }: Props & { group: Group }) {
  const words = useWords();
  const [heading, explanation] = useKinds()[group.kind] ?? [group.kind, ""];
  const unlisted = group.count - group.findings.length;
  return (
    <section class={group.fault ? "findings faults" : "findings"}>
      <h3>
        {heading} ({group.count})
      </h3>
      <p class="hint">
        {explanation} {group.kind === "never_fires" && !isThorough && words.unsure}
      </p>
      {group.findings.map((finding) => (
        <details key={JSON.stringify(finding)}>
          <summary>
            <span lang={lang}>
              <Suits text={finding.message} />
            </span>{" "}
            <Circumstances finding={finding} deals={report.deals} />
          </summary>
          <Evidence finding={finding} />
          {group.advice && (
            <p class="hint">
              {words.advice} <span lang={lang}>{group.advice}</span>
            </p>
          )}
        </details>
      ))}
      {unlisted > 0 && <p class="hint">{words.more(unlisted)}</p>}
    </section>
  );
}

/** Where and how often a finding arises, in one line. */
function Circumstances({ finding: { auction, frequency }, deals }: { finding: Finding; deals: number }) {
  const words = useWords();
  const calls = auction?.calls.map(({ call }) => call.text).join(" – ");
  const where = auction && (calls ? `${words.after} ${calls}` : words.first);
  const often = frequency ? words.often(Math.round(frequency * deals), deals) : frequency === 0 && words.rare;
  return (
    <span class="shows">
      <Suits text={[where, often].filter(Boolean).join(" · ")} />
    </span>
  );
}

function Evidence({ finding: { auction, hand, made, file, line } }: { finding: Finding }) {
  const words = useWords();
  const seat = auction?.seats.find(({ id }) => id === auction.turn);
  const hands = seat && hand ? { [seat.id]: hand.id } : {};
  return (
    <>
      <div class="evidence">
        {hand && (
          <div>
            <h4>
              {seat ? words.holds(seat.text) : words.hand} <small>{hand.view.strength}</small>
            </h4>
            <Hand of={hand.view} />
          </div>
        )}
        {auction && (
          <div>
            <AuctionTable of={auction} />
            {made && <h4>{words.calls}</h4>}
            {made && <Meaning of={made} />}
          </div>
        )}
      </div>
      <div class="actions">
        {auction && (
          <a class="button" href={linkTo("explore", placeParams(auction.where, hands))}>
            {words.explore}
          </a>
        )}
        <a class="button" href={linkTo("ours", { view: "sheet", file, line: String(line) })}>
          {words.line(line)}
        </a>
      </div>
    </>
  );
}
