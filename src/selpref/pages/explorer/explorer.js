"use strict";
// The address holds the state: #view=Verbs&word=eat&choice=logDice. Text only ever enters as text.

const PAGE = 50;
const [search, choice, main, status] = ["#search", "#choice", "main", "#status"].map((at) => document.querySelector(at));
const pieces = new Map();
const arriving = new Map();
let index;
let state;

function receive([name, piece]) {
  arriving.get(name)(piece);
}

function load(name) {
  if (!pieces.has(name)) {
    pieces.set(name, new Promise((resolve, reject) => {
      arriving.set(name, resolve);
      const onerror = () => reject(new Error(`data/${name}.js is missing: keep the explorer's folder whole.`));
      document.head.append(element("script", { src: `data/${name}.js`, onerror }));
    }));
  }
  return pieces.get(name);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const address = (changes) => `#${new URLSearchParams({ ...state, ...changes })}`;
const link = (text, changes) => element("a", { href: address(changes) }, text);

function slotBars([relation, total, fillers], column) {
  const rows = fillers.filter((row) => row[column] !== null).sort((a, b) => b[column] - a[column]);
  const values = rows.map((row) => row[column]);
  // Bars of a measure with negative values, such as a logarithm, start a little below the least.
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const floor = least < 0 ? least - 0.1 * (most - least) : 0;
  const bars = rows.map((row) => {
    const [noun, example] = row;
    const bar = element(example ? "summary" : "div", { className: "bar" },
      element("span", {}, noun), element("data", { value: row[column] }, String(row[column])));
    bar.style.setProperty("--share", `${(100 * (row[column] - floor)) / (most - floor || 1)}%`);
    return example ? element("details", {}, bar, element("p", {}, example)) : bar;
  });
  const heading = element("h3", {}, `${relation} `, element("small", {}, `${total.toLocaleString("en")} pairs`));
  return element("section", {}, heading, ...(bars.length ? bars : ["This model does not score it."]));
}

async function verbView(word) {
  const matches = index.verbs.filter((verb) => verb.startsWith(word) && verb !== word);
  const links = element("p", { className: "matches" }, ...matches.slice(0, word ? 12 : PAGE).map((verb) => link(verb, { word: verb })));
  const rank = index.verbs.indexOf(word);
  if (rank < 0) return [[links], `${matches.length.toLocaleString("en")} verbs${word && ` begin with “${word}”`}.`];
  const slots = (await load(`verbs-${Math.floor(rank / index.verbsAFile)}`))[rank % index.verbsAFile];
  const bars = slots.map((slot) => slotBars(slot, 2 + index.measures.indexOf(state.choice)));
  return [
    [links, element("h2", {}, word), element("div", { className: "slots" }, ...bars)],
    `The most frequent fillers of ${word}, in the order of ${state.choice}. Those with ❞ open an example.`,
  ];
}

async function listView(word) {
  const entries = (await load(state.choice)).filter(({ keys }) => !word || keys.some((key) => key.toLowerCase() === word));
  const list = element("div", {});
  const more = element("button", { type: "button", onclick: showMore }, "Show more");
  function showMore() {
    for (const { title, lines } of entries.slice(list.childElementCount, list.childElementCount + PAGE)) {
      list.append(element("article", {}, element("h3", {}, title), ...lines.map((line) => element("p", {}, line))));
    }
    more.hidden = list.childElementCount === entries.length;
  }
  showMore();
  return [[list, more], `${entries.length.toLocaleString("en")} found${word && ` with “${word}”`}.`];
}

async function show() {
  const views = new Map([...(index.verbs.length ? [["Verbs", index.measures]] : []), ...Object.entries(index.lists)]);
  const asked = new URLSearchParams(location.hash.slice(1));
  const view = views.has(asked.get("view")) ? asked.get("view") : [...views.keys()][0];
  const choices = views.get(view);
  const own = (state = { view, word: asked.get("word") ?? "", choice: choices.find((name) => name === asked.get("choice")) ?? choices[0] });

  const nav = document.querySelector("nav");
  if (!nav.childElementCount) nav.append(...[...views.keys()].map((name) => element("a", {}, name)));
  for (const tab of nav.children) {
    tab.href = address({ view: tab.text, word: "" });
    tab.ariaCurrent = tab.text === view ? "page" : null;
  }
  if ([...choice.options].map((option) => option.value).join() !== choices.join()) {
    choice.replaceChildren(...choices.map((name) => new Option(name)));
  }
  choice.value = own.choice;
  document.querySelector("#choosing").hidden = choices.length < 2;
  if (search.value !== own.word) search.value = own.word;

  const [nodes, summary] = await (view === "Verbs" ? verbView : listView)(own.word.trim().toLowerCase());
  if (own !== state) return; // a later keystroke has taken over
  const hadFocus = main.contains(document.activeElement);
  main.replaceChildren(...nodes);
  status.textContent = summary;
  if (hadFocus) choice.focus();
}

const report = (error) => (status.textContent = error.message);

function update(changes) {
  history.replaceState(null, "", address(changes));
  show().catch(report);
}

load("index").then((loaded) => {
  index = loaded;
  document.querySelector("#stamp").textContent = index.stamp;
  search.oninput = () => update({ word: search.value });
  choice.onchange = () => update({ choice: choice.value });
  search.form.onsubmit = (event) => {
    event.preventDefault();
    if (!main.querySelector("h2")) main.querySelector(".matches a")?.click();
  };
  onhashchange = () => show().catch(report);
  return show();
}).catch(report);
