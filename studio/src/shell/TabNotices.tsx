import type { Clash } from "../state/changes.ts";
import { choose, chosen } from "../state/chosen.ts";
import { phrases } from "../state/language.ts";
import { changeSystem, clashes, deletedElsewhere, deleteSystem, distinctTitle, ownSystems } from "../state/own.ts";
import { useStore } from "../state/store.ts";
import { Action, Notice } from "./Notice.tsx";

const useWords = phrases(
  {
    both: (title: string, copy: string) =>
      `“${title}” was changed in two tabs at once. Both versions are kept: the other one is “${copy}”.`,
    undeleted: (title: string) => `“${title}” was deleted in one tab but still wanted in another, so it is kept.`,
    deleted: (title: string) => `“${title}” has been deleted in another tab. You can still keep it.`,
    open: "Open the other version",
    keep: "Keep it",
    drop: "Let it go",
    close: "Close",
  },
  {
    both: (title, copy) =>
      `« ${title} » a été modifié dans deux onglets à la fois. Les deux versions sont conservées : l’autre est « ${copy} ».`,
    undeleted: (title) => `« ${title} » a été supprimé dans un onglet, mais servait dans un autre : il est conservé.`,
    deleted: (title) => `« ${title} » a été supprimé dans un autre onglet. Vous pouvez encore le garder.`,
    open: "Ouvrir l’autre version",
    keep: "Le garder",
    drop: "Y renoncer",
    close: "Fermer",
  },
);

/** Says what became of systems that two tabs changed. */
export function TabNotices() {
  const words = useWords();
  const deleted = useStore(deletedElsewhere);
  return (
    <>
      {useStore(clashes).map((clash) => (
        <ClashNotice key={clash.copy ?? clash.id} clash={clash} />
      ))}
      {deleted.map(({ id, title, source }) => (
        <Notice key={id} tone="warning" text={words.deleted(title)}>
          <Action label={words.keep} act={() => changeSystem(id, { source })} />
          <Action label={words.drop} act={() => deleteSystem(id)} />
        </Notice>
      ))}
    </>
  );
}

function ClashNotice({ clash }: { clash: Clash }) {
  const words = useWords();
  const own = useStore(ownSystems);
  const inUse = useStore(chosen)?.id;
  const [system, copy] = [clash.id, clash.copy].map((id) => own?.find((each) => each.id === id));
  if (!system || (clash.copy && !copy)) return null;
  const title = distinctTitle(system);
  return (
    <Notice tone="warning" text={copy ? words.both(title, distinctTitle(copy)) : words.undeleted(title)}>
      {copy && <Action label={words.open} act={() => choose(inUse === copy.id ? system.id : copy.id)} />}
      <Action label={words.close} act={() => clashes.set(clashes.value.filter((each) => each !== clash))} />
    </Notice>
  );
}
