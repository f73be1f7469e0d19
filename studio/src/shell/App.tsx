import "./shell.css";
import { useEffect, useRef } from "preact/hooks";
import { choose, chosen } from "../state/chosen.ts";
import { language, phrases } from "../state/language.ts";
import { linkTo, type Params, route } from "../state/route.ts";
import { useStore } from "../state/store.ts";
import { EngineStatus } from "./EngineStatus.tsx";
import { Notices, OfflineNote } from "./Notices.tsx";
import { ScreenFrame } from "./ScreenFrame.tsx";
import { SystemPicker } from "./SystemPicker.tsx";
import { SCREENS } from "./screens.ts";

const useWords = phrases(
  {
    screens: "Screens",
    skip: "Skip to the content",
    privacy: "Everything happens in your browser. Nothing that you type or open is sent anywhere.",
  },
  {
    screens: "Écrans",
    skip: "Aller au contenu",
    privacy: "Tout se passe dans votre navigateur. Rien de ce que vous saisissez ou ouvrez n’est envoyé.",
  },
);

/** Where each screen was left with each system, so that its tab leads back there. */
const leftAt = new Map<string, Params>();

export function App() {
  const words = useWords();
  const spoken = useStore(language);
  const { screen: name, params } = useStore(route);
  const id = useStore(chosen)?.id;
  const screen = SCREENS.find((each) => each.name === name) ?? SCREENS[0];
  const main = useRef<HTMLElement>(null);
  const { system: _system, sheet: _sheet, ...own } = params;
  leftAt.set(`${id} ${screen.name}`, own);

  useEffect(() => {
    document.documentElement.lang = spoken;
    document.title = `${screen.title[spoken]} · bidsys studio`;
  }, [screen, spoken]);

  const other = spoken === "en" ? "fr" : "en";
  return (
    <>
      <header class="masthead">
        <button type="button" class="skip" onClick={() => main.current?.focus()}>
          {words.skip}
        </button>
        <p class="brand">
          bidsys <span>studio</span>
        </p>
        <nav aria-label={words.screens}>
          {SCREENS.map((each) => (
            <a
              key={each.name}
              href={linkTo(each.name, leftAt.get(`${id} ${each.name}`))}
              aria-current={each === screen ? "page" : undefined}
            >
              {each.title[spoken]}
            </a>
          ))}
        </nav>
        <SystemPicker onPick={screen.switchTo ?? choose} />
        <button type="button" class="language" lang={other} onClick={() => language.set(other)}>
          {other === "fr" ? "Français" : "English"}
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        <EngineStatus />
        <Notices />
        <ScreenFrame key={screen.name}>
          <screen.Content />
        </ScreenFrame>
      </main>
      <footer>
        {words.privacy}
        <OfflineNote /> <a href="licences.txt">Licences</a>
      </footer>
    </>
  );
}
