import { useAnswer } from "../engine/ask.ts";
import { phrases } from "../state/language.ts";
import { loaded } from "../state/loaded.ts";
import { setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import * as questions from "./questions.ts";

const useWords = phrases(
  { file: "File", shipped: "Built in, for reading only" },
  { file: "Fichier", shipped: "Fournis, en lecture seule" },
);

interface Props {
  /** The names of the user's files. */
  own: string[];
  file: string;
}

/** Chooses among the user's files, and the shipped ones on which they build. */
export function FilePicker(props: Props) {
  return useStore(loaded) ? <WithShipped {...props} /> : <Choice {...props} shipped={[]} />;
}

function WithShipped(props: Props) {
  return <Choice {...props} shipped={useAnswer(questions.shippedFiles, {}).answer ?? []} />;
}

function Choice({ own, file, shipped }: Props & { shipped: string[] }) {
  const words = useWords();
  const others = [...new Set([...shipped, file])].filter((name) => !own.includes(name));
  const option = (name: string) => (
    <option key={name} value={name}>
      {name}
    </option>
  );
  return (
    <label class="file-picker">
      {words.file}
      <select value={file} onChange={(event) => setParams({ file: event.currentTarget.value })}>
        {own.map(option)}
        {others.length > 0 && <optgroup label={words.shipped}>{others.map(option)}</optgroup>}
      </select>
    </label>
  );
}
