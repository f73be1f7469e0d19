"use strict";

const LETTERS = { "♠": "s", "♥": "h", "♦": "d", "♣": "c" };
const CALL = /^(p|x|xx|\d+(c|d|h|s|nt|ta|sa)|capot-\w+)$/;
const search = document.getElementById("search");
const found = document.getElementById("found");
const card = document.getElementById("card");
const folds = [...document.querySelectorAll("details")];

// Lower case, without accents, and with letters for suit symbols.
function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[♠♥♦♣]/g, (suit) => LETTERS[suit]);
}

const lines = [...document.querySelectorAll(".line")].map((element) => ({
  element,
  auction: fold(element.dataset.auction),
  text: fold([...element.firstElementChild.querySelectorAll(".call, .says, .shows")].map((cell) => cell.textContent).join(" ")),
}));

// The auction that a query spells, as `data-auction` would, or null if it is made of words.
function auctionOf(query) {
  const calls = query.replace(/capot[ -]/g, "capot_").split(/[\s,;-]+/).filter(Boolean)
    .map((call) => call.replace("_", "-").replace(/\b(\d)(n|sa)\b/, "$1nt").replace(/\bpasse?\b/, "p"));
  const spelled = calls.length && calls.every((call) => CALL.test(call.replace(/[()]/g, "")));
  return spelled ? calls.filter((call) => call !== "(p)").join(" ") : null;
}

// Gives a function that puts the folds back as they are now.
function remember() {
  const open = folds.map((element) => element.open);
  return () => folds.forEach((element, index) => { element.open = open[index]; });
}

let endSearch = null;
function filter() {
  const query = fold(search.value).trim();
  const auction = auctionOf(query);
  const words = query.split(/\s+/);
  const fits = (line) => auction === null ? words.every((word) => line.text.includes(word)) : line.auction === auction;
  const hits = query ? lines.filter(fits) : [];
  if (query) endSearch ??= remember();
  for (const element of document.querySelectorAll(".line, .chapter")) {
    element.hidden = Boolean(query);
    element.classList.remove("found");
    if (query && element.open) element.open = false;
  }
  for (const { element } of hits) {
    element.classList.add("found");
    for (const each of [element, ...element.querySelectorAll(".line")]) each.hidden = false;
    for (let above = element.parentElement; above.matches(".line, .chapter"); above = above.parentElement) {
      above.hidden = false;
      above.open = true;
    }
    if (auction !== null) element.open = true;
  }
  for (const element of [card, document.getElementById("key")]) element.hidden = Boolean(query);
  found.textContent = query ? `${found.dataset.label} ${hits.length}` : "";
  if (!query && endSearch) {
    endSearch();
    endSearch = null;
  }
}

function openAll(open) {
  for (const element of folds) element.open = open;
}

let endPrint = null;
addEventListener("beforeprint", () => {
  endPrint ??= remember();
  openAll(true);
});
addEventListener("afterprint", () => {
  endPrint?.();
  endPrint = null;
});
search.addEventListener("input", filter);
document.getElementById("open").addEventListener("click", () => openAll(true));
document.getElementById("close").addEventListener("click", () => openAll(false));
document.querySelector("nav").hidden = false;
