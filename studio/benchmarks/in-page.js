// The part of timings.mjs that runs in the page. It acts there, so that no time is lost on the way from Node.

const now = () => performance.timeOrigin + performance.now();
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The first element that fits a selector, as soon as there is one. */
function found(selector) {
  return new Promise((resolve) => {
    const look = () => {
      const element = document.querySelector(selector);
      if (!element) return;
      observer.disconnect();
      resolve(element);
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
}

/** The time at which such an element has been drawn. */
async function drawn(selector) {
  await found(selector);
  await new Promise(requestAnimationFrame);
  await pause(0);
  return now();
}

/** The milliseconds from an action until the explorer has drawn the meanings that it leads to. */
async function untilMeanings(act) {
  const start = now();
  const asked = found('.explorer[aria-busy="true"]');
  act();
  await asked;
  return (await drawn('.explorer[aria-busy="false"]')) - start;
}

let firstWorker;
globalThis.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    firstWorker ??= this;
  }
};

/** Ask Python about SAYC. The page gets no more answers after this. */
function ask(name, params) {
  firstWorker.postMessage({ request: { name, source: { main: "sayc", files: {} }, language: "en", params } });
  return new Promise((resolve) => {
    firstWorker.onmessage = ({ data }) => resolve(data.outcome.answer);
  });
}

const firstScreen = drawn(".masthead");

globalThis.timings = {
  firstScreen: async () => (await firstScreen) - performance.timeOrigin,

  /** Type a hand as soon as that is possible, and give the time at which its call is drawn. */
  async firstBid() {
    const field = await found(".hand-panel input");
    field.value = field.placeholder;
    field.dispatchEvent(new Event("input"));
    await pause(0);
    field.form.requestSubmit();
    return drawn(".decision");
  },

  /** SAYC's auctions of some random deals. */
  async auctions(seeds) {
    const auctions = [];
    for (const seed of seeds) {
      const { hands } = await ask("explore.deal", { where: {}, seed });
      auctions.push((await ask("explore.bid_out", { where: {}, hands })).split(" "));
    }
    return auctions;
  },

  /** Click through auctions, and give the time of each click. Each call is first pointed at for `reading` ms. */
  async clicks({ auctions, reading }) {
    const times = [];
    await found('.explorer[aria-busy="false"]');
    for (const calls of auctions) {
      for (const call of calls) {
        const button = document.querySelector(`.box [data-call="${call}"]`);
        if (reading) {
          button.dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse" }));
          await pause(reading);
        }
        times.push(await untilMeanings(() => button.click()));
      }
      await untilMeanings(() => location.assign("#/explore?system=sayc"));
    }
    return times;
  },

  /** Open a link that holds a sheet, and give the time until the explorer shows its meanings. */
  async reload({ link, title }) {
    const start = now();
    location.assign(link);
    while (document.querySelector("h1").textContent !== title) await pause(5);
    return (await drawn('.explorer[aria-busy="false"]')) - start;
  },
};
