import type { ComponentType } from "preact";
import { ExploreScreen } from "../explore/ExploreScreen.tsx";
import { OursScreen } from "../ours/OursScreen.tsx";
import { switchTo } from "../ours/opening.ts";
import { PractiseScreen } from "../practise/PractiseScreen.tsx";
import { PrintScreen } from "../print/PrintScreen.tsx";
import { ReviewScreen } from "../review/ReviewScreen.tsx";
import type { Language } from "../state/language.ts";

export interface Screen {
  name: string;
  title: Record<Language, string>;
  Content: ComponentType;
  /** Turns to another system, if the screen has more to do than choose it. */
  switchTo?(id: string): void;
}

export const SCREENS: [Screen, ...Screen[]] = [
  { name: "explore", title: { en: "Explore", fr: "Explorer" }, Content: ExploreScreen },
  { name: "ours", title: { en: "Make it ours", fr: "Adapter" }, Content: OursScreen, switchTo },
  { name: "practise", title: { en: "Practise", fr: "S’entraîner" }, Content: PractiseScreen },
  { name: "review", title: { en: "Review", fr: "Revoir" }, Content: ReviewScreen },
  { name: "print", title: { en: "Print", fr: "Imprimer" }, Content: PrintScreen },
];
