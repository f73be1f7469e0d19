import type { Named } from "../engine/views.ts";

/** A text with its hearts and diamonds in red. */
export function Suits({ text }: { text: string }) {
  // biome-ignore lint/correctness/useJsxKeyInIterable: the pieces of a text have no identity
  return <>{text.split(/([♥♦])/).map((part, place) => (place % 2 ? <span class="red">{part}</span> : part))}</>;
}

/** A call or a card: symbols for the eye, and words for a screen reader. */
export function Name({ of }: { of: Named }) {
  if (of.text === of.spoken) return <span class="name">{of.text}</span>;
  return (
    <span class="name" role="img" aria-label={of.spoken}>
      <Suits text={of.text} />
    </span>
  );
}

/** The printed name of one of some seats or vulnerabilities. */
export function textOf(among: Named[], id: string | null | undefined): string {
  return among.find((each) => each.id === id)?.text ?? "";
}
