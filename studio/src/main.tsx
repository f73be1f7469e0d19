import "./style.css";
import { render } from "preact";
import { quickEngine } from "./engine/engine.ts";
import { App } from "./shell/App.tsx";
import { ErrorBoundary } from "./shell/ScreenFrame.tsx";

quickEngine.start();
document.body.replaceChildren();
render(
  <ErrorBoundary>
    <App />
  </ErrorBoundary>,
  document.body,
);
