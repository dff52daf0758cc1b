"use strict";
// The data, the address and the parts that all views are made of. Text only ever enters as text.

const pieces = new Map();
const arriving = new Map();
let index;

function receive([name, piece]) {
  arriving.get(name)(piece);
}

function load(name) {
  if (!pieces.has(name)) {
    pieces.set(name, new Promise((resolve, reject) => {
      arriving.set(name, resolve);
      const onerror = () => {
        pieces.delete(name);
        reject(new Error(`data/${name}.js is missing: keep the explorer's folder whole.`));
      };
      document.head.append(element("script", { src: `data/${name}.js`, onerror }));
    }));
  }
  return pieces.get(name);
}

// The address holds all state, as in #view=verb&word=eat&measure=PMI&open=object:bread.
const SETTINGS = ["measure", "classes", "all"]; // these last from one view to the next
const asked = () => new URLSearchParams(location.hash.slice(1));

function address(place) {
  const kept = [...asked()].filter(([key]) => SETTINGS.includes(key));
  const parts = Object.entries({ ...Object.fromEntries(kept), ...place }).filter(([, value]) => value);
  return `#${new URLSearchParams(parts)}`;
}

// Within a view, a change takes the place of the address, so that Back leaves the view.
function amend(edit) {
  const state = asked();
  edit(state);
  history.replaceState(null, "", `#${state}`);
}

function setOption(key, value) {
  amend((state) => (value ? state.set(key, value) : state.delete(key)));
  show();
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return made;
}

const link = (text, place) => element("a", { href: address(place) }, text);
const paragraph = (...children) => element("p", {}, children);
const quiet = (...children) => element("p", { className: "quiet" }, children);
const code = (text) => element("code", {}, text);
const number = (value) => value.toLocaleString("en");
const counted = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;
const joined = (items, between = ", ") => items.map((item, at) => [at ? between : "", item]);
const heading = (title, about) => element("h1", { tabIndex: -1 }, title, " ", about && element("small", {}, about));

// Every other stretch is a word to mark.
const marked = (stretches) => stretches.map((text, at) => (at % 2 ? element("mark", {}, text) : text));

function choice(label, key, options, chosen) {
  const onchange = (event) => setOption(key, event.target.value);
  const items = options.map(([value, text]) => new Option(text ?? value, value, false, value === chosen));
  return element("label", {}, `${label} `, element("select", { id: key, onchange }, items));
}

function bar(tag, share, name, ...figures) {
  const cells = figures.map((figure) => element("span", { className: "figure" }, figure));
  const made = element(tag, { className: "bar" }, element("span", { className: "word" }, name), cells);
  made.style.setProperty("--share", `${100 * share}%`);
  return made;
}

function columns(...names) {
  const made = bar("div", 0, ...names);
  made.className = "bar columns";
  return made;
}

// A row that opens to show more, and is then in the address under `key`.
function opening(key, summary, ...content) {
  const ontoggle = () => {
    if (!details.isConnected) return;
    amend((state) => {
      state.delete("open", key);
      if (details.open) state.append("open", key);
    });
  };
  const details = element("details", { open: asked().has("open", key), ontoggle }, summary, content);
  return details;
}

// A long list, fifty items at a time.
function paged(items, render) {
  const list = element("div", {});
  const more = element("button", { type: "button" }, "Show more");
  function extend() {
    const added = items.slice(list.childElementCount, list.childElementCount + 50).map(render);
    list.append(...added);
    more.hidden = list.childElementCount === items.length;
    return added[0];
  }
  more.onclick = () => Object.assign(extend(), { tabIndex: -1 }).focus();
  extend();
  return [list, more];
}
