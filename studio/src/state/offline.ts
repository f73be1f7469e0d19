// The page's side of working offline. The other side is shell/service-worker.ts.

import { Store } from "./store.ts";

/** How many milliseconds the first visit waits for the service worker before it starts Python without it. */
const LONGEST_WAIT = 5000;

/** Whether every file of the studio is kept in this browser. */
export const worksOffline = new Store(false);

/** Whether a reload would open a newer release. */
export const hasNewRelease = new Store(false);

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  const storeFiles = () =>
    workers.controller?.postMessage(document.querySelector<HTMLScriptElement>("script[src]")?.src);
  let isControlled = workers.controller !== null;
  const controlled = new Promise<void>((resolve) => {
    workers.addEventListener("controllerchange", () => {
      if (isControlled) hasNewRelease.set(true);
      isControlled = true;
      storeFiles();
      resolve();
    });
  });
  workers.onmessage = () => worksOffline.set(true);
  addEventListener("online", storeFiles);
  storeFiles();
  const registered = workers.register("service-worker.js");
  // A tab may stay open for weeks. The browser itself looks for a new release only when a page is loaded.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registered.then((registration) => registration.update()).catch(() => {});
  });
  if (isControlled) registered.catch(() => {});
  else if (!(await registered).active) await controlled;
}

/**
 * Settles when downloads pass through the service worker, which keeps them, so that none is made twice.
 * On plain http, or where the browser refuses a service worker, it settles at once and the studio needs the network.
 */
export const mayDownload = new Promise<void>((resolve) => {
  register().then(resolve, () => resolve());
  setTimeout(resolve, LONGEST_WAIT);
});
