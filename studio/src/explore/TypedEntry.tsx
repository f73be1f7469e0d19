import { useState } from "preact/hooks";
import type { Fault } from "../engine/messages.ts";
import { FaultNote } from "../parts/FaultNote.tsx";

interface Props {
  label: string;
  action: string;
  failure: string;
  example?: string;
  /** Acts on the text, and gives the fault if it cannot be read. */
  read(text: string): Promise<Fault | undefined>;
}

/** A line to type a hand or an auction in. A text that cannot be read stays there, to be corrected. */
export function TypedEntry({ label, action, failure, example, read }: Props) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<Fault>();

  async function submit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    const found = await read(text);
    setFault(found);
    if (!found) setText("");
  }

  return (
    <form class="typed" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <input
          value={text}
          placeholder={example}
          maxLength={500}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={Boolean(fault)}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit">{action}</button>
      <FaultNote fault={fault} lead={failure} />
    </form>
  );
}
