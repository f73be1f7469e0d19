import { chosen } from "../state/chosen.ts";
import { useStore } from "../state/store.ts";

/** The text of the chosen system. */
export function SheetView() {
  const source = useStore(chosen)?.source;
  return <pre class="panel">{source?.files[source.main]}</pre>;
}
