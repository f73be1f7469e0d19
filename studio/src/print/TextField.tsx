import { useEffect, useRef, useState } from "preact/hooks";

const TYPING_PAUSE = 700;

interface Props {
  label: string;
  value: string;
  maxLength: number;
  placeholder?: string;
  /** The id of the hint that describes it. */
  hint?: string;
  isLong?: boolean;
  /** Called after a pause in the typing, and when the field is left. */
  onChange(text: string): void;
}

export function TextField({ label, value, maxLength, placeholder, hint, isLong = false, onChange }: Props) {
  const [text, setText] = useState(value);
  const field = useRef<HTMLLabelElement>(null);
  const tell = useRef(onChange);
  tell.current = onChange;

  useEffect(() => {
    if (!field.current?.contains(document.activeElement)) setText(value);
  }, [value]);

  useEffect(() => {
    if (text === value) return;
    const timer = setTimeout(() => tell.current(text), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [text, value]);

  type Typing = { currentTarget: { value: string } };
  const common = {
    value: text,
    maxLength,
    placeholder,
    "aria-describedby": hint,
    onInput: (event: Typing) => setText(event.currentTarget.value),
    onChange: (event: Typing) => onChange(event.currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of two controls
    <label class="field" ref={field}>
      <span>{label}</span>
      {isLong ? <textarea rows={4} {...common} /> : <input autocomplete="off" {...common} />}
    </label>
  );
}
