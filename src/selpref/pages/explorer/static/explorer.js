"use strict";
// Shows the view that the address names, and looks after the search box and the focus.

const [search, suggestions, main, status, nav] = ["#search", "#suggestions", "main", "#status", "nav"].map((at) => document.querySelector(at));
// `needs` is what the index must have. A view with a `prompt` has a search of its own.
const VIEWS = new Map(Object.entries({
  words: { needs: "corpus", tab: "Words", draw: homeView },
  verb: { needs: "corpus", draw: (word) => wordView("verb", word) },
  noun: { needs: "corpus", draw: (word) => wordView("noun", word) },
  groups: { needs: "corpus", tab: "Sub-corpora", draw: groupsView },
  classes: { needs: "classes", tab: "Classes", prompt: "Find a word's class", draw: classesView },
  constructions: { needs: "constructions", tab: "Constructions", prompt: "Find a verb's constructions", draw: constructionsView },
  errors: { needs: "errors", tab: "Errors", prompt: "Find a verb's errors", draw: errorsView },
  search: { needs: "stamp", draw: searchView },
}));
const ready = load("index").then((loaded) => {
  index = loaded;
  prepareSearch();
  document.querySelector("#stamp").textContent = index.stamp;
});
let showing = 0;

function currentView() {
  const available = [...VIEWS].filter(([, { needs }]) => index[needs]);
  const wanted = asked().get("view") ?? (asked().has("word") ? "verb" : "");
  return available.find(([name]) => name === wanted) ?? available[0];
}

async function show({ isNew = false } = {}) {
  const own = ++showing;
  const loading = setTimeout(() => (status.textContent = "Loading…"), 150);
  main.ariaBusy = true;
  try {
    await ready;
    const [name, view] = currentView();
    const nodes = await view.draw(plain(asked().get("word") ?? ""));
    if (own !== showing) return; // a later click has taken over
    const focused = main.contains(document.activeElement) && document.activeElement.id;
    main.replaceChildren(element("div", {}, nodes));
    drawHeader(name, view);
    document.title = `${main.querySelector("h1").firstChild.textContent} · selpref`;
    status.textContent = "";
    // On the heading, keys scroll the page and change nothing. One who has begun to type goes on.
    if (isNew && !search.value) main.querySelector("h1").focus({ preventScroll: true });
    else if (focused) document.getElementById(focused)?.focus();
    if (isNew) scrollTo(0, 0);
  } catch (error) {
    if (own === showing) [status.textContent, main.textContent] = [error.message, ""];
  } finally {
    clearTimeout(loading);
    if (own === showing) main.ariaBusy = false;
  }
}

function drawHeader(current, { tab, prompt }) {
  const tabs = [...VIEWS].filter(([, own]) => own.tab && index[own.needs]).map(([view, own]) => {
    const isCurrent = view === (tab ? current : "words");
    return Object.assign(link(own.tab, { view }), { ariaCurrent: isCurrent ? "page" : null });
  });
  nav.replaceChildren(...tabs);
  search.labels[0].textContent = prompt ?? "Find a verb or noun";
}

function clearSearch() {
  search.value = "";
  suggestions.replaceChildren();
}

search.oninput = async () => {
  await ready;
  const text = plain(search.value);
  const offered = text && !currentView()[1].prompt ? matches(text, 8) : [];
  suggestions.replaceChildren(...offered.map((own) => element("li", {}, matchLink(own))));
};

// Enter goes by what was typed, and never to a word that only begins or looks like it.
search.form.onsubmit = async (event) => {
  event.preventDefault();
  const text = plain(search.value);
  if (!text) return;
  clearSearch();
  await ready;
  const [name, { prompt }] = currentView();
  const { view, word } = prompt ? { view: name, word: text } : (readings(text)[0] ?? { view: "search", word: text });
  const place = address({ view, word, typed: SIDES.includes(view) && word !== text && text });
  if (place === location.hash) show({ isNew: true });
  else location.hash = place;
};

search.form.onkeydown = (event) => {
  const stops = [search, ...suggestions.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  if (step) event.preventDefault();
  if (event.key === "Escape") {
    clearSearch();
    search.focus();
  }
};

suggestions.onclick = clearSearch;
main.onclick = nav.onclick = (event) => event.target.closest("a") && clearSearch();
onhashchange = () => show({ isNew: true });
if (!location.hash) search.focus();
show().then(() => main.querySelector("details[open]")?.scrollIntoView({ block: "center" }));
