import catalogue from "virtual:python/catalogue";
import { ShareButton } from "../parts/ShareButton.tsx";
import { Suits } from "../parts/Suits.tsx";
import { WhenLoaded } from "../parts/WhenLoaded.tsx";
import { language, phrases } from "../state/language.ts";
import { loaded } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import { Explorer } from "./Explorer.tsx";

const useWords = phrases(
  { title: "Explore", lead: "See what each call means, and what any hand would bid.", share: "Share this position" },
  {
    title: "Explorer",
    lead: "Voyez ce que signifie chaque enchère, et ce que dirait une main.",
    share: "Partager cette position",
  },
);

export function ExploreScreen() {
  const words = useWords();
  const system = useStore(loaded);
  const shipped = catalogue[useStore(language)].find(({ name }) => name === system?.id);
  return (
    <>
      <div class="heading">
        <div>
          <h1>{system?.info.title ?? words.title}</h1>
          <p class="lead">
            <Suits text={shipped?.says ?? words.lead} />
          </p>
        </div>
        <ShareButton label={words.share} />
      </div>
      <WhenLoaded>
        <Explorer />
      </WhenLoaded>
    </>
  );
}
