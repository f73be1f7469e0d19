import "./review.css";
import { useEffect } from "preact/hooks";
import { useDrop } from "../parts/FileChooser.tsx";
import { useFocusKeeper } from "../parts/focus.ts";
import { WhenLoaded } from "../parts/WhenLoaded.tsx";
import { phrases } from "../state/language.ts";
import { loaded } from "../state/loaded.ts";
import { route, setParams } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { KeptFiles } from "./KeptFiles.tsx";
import { readSessions, type Session, sessions } from "./kept.ts";
import { OpenPanel } from "./OpenPanel.tsx";
import { PairPanel } from "./PairPanel.tsx";
import { Report } from "./Report.tsx";
import { BOARD_FILES, openFiles } from "./work.ts";

const useWords = phrases(
  {
    title: "Review",
    lead: "Open the boards that you played, and see where your calls left your system, and what that cost.",
    onlyBridge: "Only bridge can be reviewed, and this system is for Bridgeote. Choose a bridge system above.",
  },
  {
    title: "Revoir",
    lead: "Ouvrez les donnes que vous avez jouées, et voyez où vos enchères ont quitté votre système, et à quel prix.",
    onlyBridge:
      "Seul le bridge peut être analysé, et ce système est pour la Bridgeote. Choisissez un système de bridge ci-dessus.",
  },
);

/** The session that the address names, or else the newest, which the address then names. */
function useSession(): Session | undefined {
  const kept = useStore(sessions);
  const wanted = useStore(route).params.session;
  const session = kept?.find(({ id }) => id === wanted) ?? kept?.[0];
  useEffect(() => void readSessions(), []);
  useEffect(() => {
    if (kept && route.value.screen === "review" && route.value.params.session === wanted && session?.id !== wanted) {
      setParams({ session: session?.id }, { replace: true });
    }
  }, [kept, session, wanted]);
  return session;
}

export function ReviewScreen() {
  const words = useWords();
  const session = useSession();
  const isBridgeote = useStore(loaded)?.info.game === "bridgeote";
  const area = useFocusKeeper();
  useDrop(() => document.documentElement, openFiles, BOARD_FILES);
  return (
    <div class="review" ref={area}>
      <div class="heading">
        <div>
          <h1 tabIndex={-1} data-focus>
            {words.title}
          </h1>
          <p class="lead">{words.lead}</p>
        </div>
      </div>
      {isBridgeote ? (
        <p class="note warning">{words.onlyBridge}</p>
      ) : (
        <div class="steps">
          <OpenPanel />
          {session && (
            <WhenLoaded>
              <PairPanel session={session} />
            </WhenLoaded>
          )}
        </div>
      )}
      <KeptFiles />
      {!isBridgeote && session?.result && <Report key={session.id} session={session.id} result={session.result} />}
    </div>
  );
}
