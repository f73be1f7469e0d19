import { Engine } from "../engine/engine.ts";

/** Weighs calls and finds deals, which take seconds, so that they never hold up a click. */
export const backgroundEngine = new Engine();
