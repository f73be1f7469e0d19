import { phrases } from "../state/language.ts";
import { hasNewRelease, worksOffline } from "../state/offline.ts";
import { useStore } from "../state/store.ts";
import { Action, Notice } from "./Notice.tsx";
import { SharedNotice } from "./SharedNotice.tsx";
import { StorageNotice } from "./StorageNotice.tsx";
import { TabNotices } from "./TabNotices.tsx";

const useWords = phrases(
  {
    release: "A new version of the studio is ready. Reload the page when it suits you.",
    reload: "Reload",
    later: "Later",
    offline: "The studio now works here without a connection.",
  },
  {
    release: "Une nouvelle version du studio est prête. Rechargez la page quand vous le souhaitez.",
    reload: "Recharger",
    later: "Plus tard",
    offline: "Le studio fonctionne désormais ici sans connexion.",
  },
);

/** All that the studio has to say above a screen. */
export function Notices() {
  const words = useWords();
  return (
    <div class="notices" aria-live="polite">
      <StorageNotice />
      <TabNotices />
      <SharedNotice />
      {useStore(hasNewRelease) && (
        <Notice text={words.release}>
          <Action label={words.reload} act={() => location.reload()} />
          <Action label={words.later} act={() => hasNewRelease.set(false)} />
        </Notice>
      )}
    </div>
  );
}

export function OfflineNote() {
  const words = useWords();
  return useStore(worksOffline) ? <span> {words.offline}</span> : null;
}
