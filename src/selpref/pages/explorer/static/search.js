"use strict";
// From what was typed to the words that have a page.

const SIDES = ["verb", "noun"];
const NOUN_LEAD = 3; // as in the commands: a word is a verb unless it is this much commoner as a noun
const LEMMA_LEAD = 20; // "found" is a form of "find" if that verb is this much commoner
const lexicon = {};

function prepareSearch() {
  for (const side of SIDES) {
    const { words = [], forms = [] } = index[side] ?? {};
    lexicon[side] = { ranks: new Map(words.map((word, rank) => [word, rank])), forms: new Map(forms) };
  }
}

const plain = (text) => text.normalize("NFC").trim().toLowerCase().replace(/\s+/g, " ");
const unaccented = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");
const hasPage = (side, word) => lexicon[side].ranks.has(word);
const entry = (side, word) => ({ view: side, word, hits: index[side].hits[lexicon[side].ranks.get(word)] });

// The spelling of the treebanks, in which "video" is "uideo".
const treebankSpelling = (word) =>
  index.constructions.spellings.reduce((own, [pattern, spelt]) => own.replace(new RegExp(pattern, "g"), spelt), word);

function lemmasOf(side, text) {
  const [first, ...rest] = text.split(" "); // "gave up" inflects its first word
  const lemmas = (lexicon[side].forms.get(first) ?? []).map((lemma) => [lemma, ...rest].join(" "));
  return [text, ...lemmas].filter((word) => hasPage(side, word));
}

// The pages of this very word, or of a lemma that it is a form of, the likeliest first.
function readings(text) {
  const found = SIDES.flatMap((side) => lemmasOf(side, text).map((word) => entry(side, word)));
  const weight = ({ view, word, hits }) => hits * (view === "verb" ? NOUN_LEAD : 1) * (word === text ? LEMMA_LEAD : 1);
  found.sort((a, b) => weight(b) - weight(a));
  // A far rarer reading is mostly the parser's mistake.
  const likely = found.filter(({ hits }) => hits * 100 > found[0].hits);
  const spelt = index.constructions && treebankSpelling(text);
  return index.constructions?.verbs.includes(spelt) ? [...likely, { view: "constructions", word: spelt }] : likely;
}

function allEntries() {
  const corpus = SIDES.flatMap((side) => (index[side]?.words ?? []).map((word) => entry(side, word)));
  const treebank = (index.constructions?.verbs ?? []).map((word) => ({ view: "constructions", word, hits: 0 }));
  return [...corpus.sort((a, b) => b.hits - a.hits), ...treebank];
}

// Insertions, deletions, replacements and swaps of neighbours.
function editDistance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
      rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, replaced, swapped);
    }
  }
  return rows[a.length][b.length];
}

// The readings, then words that begin so, then near misses.
function matches(text, most) {
  const entries = (lexicon.all ??= allEntries());
  const found = [...readings(text), ...entries.filter(({ word }) => word.startsWith(text)).slice(0, most)];
  if (found.length < most && text.length > 2) {
    const [bare, limit] = [unaccented(text), text.length < 5 ? 1 : 2];
    const near = entries
      .filter(({ word }) => Math.abs(word.length - text.length) <= limit)
      .map((own) => [editDistance(bare, unaccented(own.word)), own])
      .filter(([distance]) => distance <= limit);
    found.push(...near.sort(([a], [b]) => a - b).map(([, own]) => own));
  }
  return [...new Map(found.map((own) => [`${own.view} ${own.word}`, own])).values()].slice(0, most);
}

function matchLink({ view, word, hits }) {
  const about = view === "constructions" ? "verb of the treebanks" : `${view}, ${counted(hits, "hit")}`;
  return link([word, " ", element("small", {}, about)], { view, word });
}

function searchView(text) {
  const found = matches(text, 20);
  return [
    heading(`No page for “${text}”`),
    paragraph("Only the most frequent verbs and nouns have a page. The command ", code("selpref profile"), " knows every word of the corpus."),
    found.length ? [paragraph("Did you mean one of these?"), element("ul", {}, found.map((own) => element("li", {}, matchLink(own))))] : [],
  ];
}
