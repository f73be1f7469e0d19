import "./style.css";
import { render } from "preact";
import { quickEngine } from "./engine/engine.ts";
import { App } from "./shell/App.tsx";

quickEngine.start();
render(<App />, document.body);
