import { phrases } from "../state/language.ts";

const useWords = phrases({ title: "Check the system" }, { title: "Vérifier le système" });

/** The check of the chosen system. */
export function CheckView() {
  return (
    <section class="panel">
      <h2>{useWords().title}</h2>
    </section>
  );
}
