import type { ComponentChildren } from "preact";

interface Props {
  text: string;
  tone?: "warning";
  /** Its actions. */
  children?: ComponentChildren;
}

/** Something that the studio has to say above every screen. */
export function Notice({ text, tone, children }: Props) {
  return (
    <div class={`note notice ${tone ?? ""}`}>
      <p>{text}</p>
      {children}
    </div>
  );
}

/** A button that may go away when it is used. It first hands the keyboard's focus to the content. */
export function Action({ label, act }: { label: string; act(): void }) {
  function onClick() {
    document.querySelector("main")?.focus({ preventScroll: true });
    act();
  }
  return (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
}
