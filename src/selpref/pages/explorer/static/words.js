"use strict";
// The views of the corpus: its words, one verb or noun, and its sub-corpora.

const ROWS = 10; // of a slot
const wordLink = (side, word, text = word) => hasPage(side, word) && link(text, { view: side, word });

function homeView() {
  const { words, texts } = index.corpus;
  const commonest = (side) => [
    element("h2", {}, `The most frequent ${side}s`),
    element("p", { className: "cloud" }, index[side].words.slice(0, 60).map((word) => wordLink(side, word))),
  ];
  return [
    heading("Verbs and nouns", `${counted(words, "word")} in ${counted(texts, "text")}`),
    paragraph("A verb's page shows the nouns that it takes as its subject, as its object and after prepositions. A noun's page shows the verbs that take it. Search for any form of a word, or choose one below."),
    SIDES.map(commonest),
  ];
}

async function wordView(side, word) {
  if (!hasPage(side, word)) return searchView(word);
  const rank = lexicon[side].ranks.get(word);
  const { wordsAFile } = index.corpus;
  const { slots, groups } = (await load(`${side}-${Math.floor(rank / wordsAFile)}`))[rank % wordsAFile];
  const { measures } = index[side];
  const column = Math.max(measures.findIndex(([name]) => name === asked().get("measure")), 0);
  const [measure, about] = measures[column];
  const hasUsual = slots.some(([, , , rows]) => rows.some(([, , isHidden]) => !isHidden));
  const showsAll = asked().has("all") || !hasUsual;
  const onchange = (event) => setOption("all", event.target.checked && "yes");
  const all = element("input", { id: "all", type: "checkbox", checked: showsAll, disabled: !hasUsual, onchange });
  const sections = slots.map((slot) => slotSection(side, slot, measure, column, showsAll));
  return [
    heading(word, `${side}, ${counted(index[side].hits[rank], "hit")}`),
    otherReadings(side, word),
    paragraph(side === "verb" ? "The words that fill its most frequent slots." : "The verbs that take it, in its most frequent slots.", " A hit is one such pair in one sentence. Open a row for an example."),
    element("div", { className: "options" },
      choice("Order by", "measure", measures.map(([name]) => [name]), measure),
      element("label", {}, all, side === "verb" ? " Pronouns, numbers and pairs seen once" : " Pairs seen once")),
    quiet(about, column > 1 && " It orders the pairs that are most typical or most frequent."),
    element("div", { className: "slots" }, sections),
    groups.length > 0 && [element("h2", { className: "part" }, "In the sub-corpora"), quiet("A rate is the word's hits per million words.")],
    element("div", { className: "slots" }, groups.map((hits, at) => groupBars(index.corpus.fields[at], hits))),
  ];
}

function otherReadings(side, word) {
  const typed = asked().get("typed") ?? word;
  const others = readings(typed).filter((own) => own.view !== side || own.word !== word).map(matchLink);
  if (index.classes) others.push(link("its class", { view: "classes", word }));
  const lemma = typed !== word && `“${typed}” is a form of ${word}. `;
  return (lemma || others.length > 0) && paragraph(lemma, others.length > 0 && ["See also: ", joined(others, " · ")]);
}

function slotSection(side, [relation, title, hits, all], measure, column, showsAll) {
  const visible = all.filter(([, , isHidden]) => showsAll || !isHidden);
  if (!visible.length) return null;
  const value = ([, count, , , scores]) => (measure === "count" ? count : scores[column]);
  const rows = visible.filter((row) => value(row) !== null).sort((a, b) => value(b) - value(a)).slice(0, ROWS);
  // Bars of a measure with negative values, such as a logarithm, start a little below the least.
  const [most, least] = [rows[0], rows.at(-1)].map((row) => row && value(row));
  const floor = least < 0 ? least - 0.1 * (most - least) : 0;
  const otherSide = index.corpus.otherHeads.includes(relation) ? null : SIDES.find((own) => own !== side);
  const bars = rows.map((row) => {
    const [partner, count, , example] = row;
    const figures = measure === "count" ? [number(count)] : [number(count), significant(value(row))];
    const summary = bar("summary", (value(row) - floor) / (most - floor || 1), partner, ...figures);
    const onward = otherSide && wordLink(otherSide, partner, `Go to ${partner}`);
    return opening(`${relation}:${partner}`, summary, paragraph(marked(example), " ", onward));
  });
  const names = measure === "count" ? ["hits"] : ["hits", column < 4 ? measure : "score"];
  return element("section", {},
    element("h2", {}, title, " ", element("small", {}, counted(hits, "hit"))),
    bars.length ? [columns("", ...names), bars] : quiet("This model does not score this slot."));
}

const significant = (value) => (value && Math.abs(value) < 0.001 ? value.toExponential(1) : value.toPrecision(3));

function groupBars({ name, labels, words }, hits) {
  const rates = hits.map((own, at) => (1e6 * own) / words[at]);
  const most = Math.max(...rates) || 1;
  const bars = labels.map((label, at) => bar("div", rates[at] / most, label, number(hits[at]), number(Math.round(rates[at]))));
  const title = element("h3", {}, link(`By ${name}`, { view: "groups", field: name }));
  return element("section", {}, title, columns("", "hits", "rate"), bars);
}

async function groupsView() {
  const { fields } = index.corpus;
  if (!fields.length) {
    return [
      heading("Sub-corpora"),
      paragraph("Nothing divides this corpus into a few groups of texts. A spreadsheet with further columns, such as party or year, would, and so would a folder of texts for each group."),
    ];
  }
  const at = Math.max(fields.findIndex(({ name }) => name === asked().get("field")), 0);
  const { name, period, labels, texts, words } = fields[at];
  const typical = await load(`field-${at}`);
  const sections = labels.map((label, own) => element("section", {},
    element("h2", {}, label, " ", element("small", {}, `${counted(texts[own], "text")}, ${counted(words[own], "word")}`)),
    typical[own].length ? [columns("", "hits", "rate", "times"), typicalRows(own, typical[own])] : quiet("No pair stands out.")));
  return [
    heading("Sub-corpora", `by ${name}`),
    paragraph("The pairs that each group uses more than all the others do. A rate is per million words, and “times” is this group's rate over theirs. Open a row for an example."),
    fields.length > 1 && element("div", { className: "options" }, choice("Divide by", "field", fields.map((own) => [own.name]), name)),
    quiet("A star marks a pair whose rates differ at p < 0.05, allowing for the number of pairs tested and for texts that repeat a phrase. The others are only leads. ",
      texts.every((own) => own === 1) && "Each group is one text, so a star holds for these texts alone. ",
      "For intervals and figures, use ", code(`selpref compare --by ${name}${period ? ` --period ${period}` : ""}`), "."),
    element("div", { className: "slots wide" }, sections),
  ];
}

function typicalRows(group, rows) {
  const most = Math.max(...rows.map(([, , , rate]) => rate));
  return rows.map(([phrase, verb, count, rate, logRatio, p, example]) => {
    const times = number(Number((2 ** logRatio).toPrecision(2)));
    const summary = bar("summary", rate / most, phrase + (p < 0.05 ? " ★" : ""), number(count), number(Math.round(rate)), times);
    return opening(`${group}:${phrase}`, summary, paragraph(marked(example), " ", wordLink("verb", verb, `Go to ${verb}`)));
  });
}
