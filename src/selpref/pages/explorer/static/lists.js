"use strict";
// The views of a study: its word classes, its treebanks' constructions and its detector's errors.

const MEMBERS = 40; // of a class or construction, before it is opened

function found(items, word, one, many, view) {
  if (!word) return quiet(`${counted(items.length, one, many)}.`);
  const elsewhere = items.length ? [] : matches(word, 6).map(matchLink);
  return paragraph(`${counted(items.length, one, many)} with “${word}”. `, link("Show all", { view }),
    elsewhere.length > 0 && [" · See also: ", joined(elsewhere, " · ")]);
}

// The members that were searched for come first, so that they are always seen.
function members(all, isWanted, render, describeRest) {
  const ordered = [...all.filter(isWanted), ...all.filter((own) => !isWanted(own))];
  const rest = element("details", {}, element("summary", {}, describeRest(all.length - MEMBERS)));
  rest.addEventListener("toggle", () => rest.append(render(ordered.slice(MEMBERS))), { once: true });
  return [render(ordered.slice(0, MEMBERS)), all.length > MEMBERS && rest];
}

const key = (terms) => element("dl", {}, terms.map(([term, meaning]) => [element("dt", {}, term), element("dd", {}, meaning)]));

async function classesView(word) {
  const finest = index.classes.at(-1); // whose classes are small enough to read
  const [name, about] = index.classes.find(([own]) => own === asked().get("classes")) ?? finest;
  const isWanted = (own) => own.toLowerCase() === word;
  const classes = (await load(name)).filter(([, words]) => !word || words.some(isWanted));
  classes.sort(([, a], [, b]) => b.includes(word) - a.includes(word)); // "wine" before "Wine"
  const render = (words) => paragraph(joined(words.map((own) => (isWanted(own) ? element("mark", {}, own) : own))));
  return [
    heading("Word classes"),
    paragraph("Some models count classes of similar words in place of the words, so that they can judge a pair that the corpus lacks. Each class lists its words as they are written, the most frequent first."),
    element("div", { className: "options" }, choice("Classes", "classes", index.classes.map(([own]) => [own]), name)),
    quiet(`These are ${about}.`),
    found(classes, word, "class", "classes", "classes"),
    paged(classes, ([own, words]) => element("article", {},
      element("h2", {}, `Class ${own} `, element("small", {}, counted(words.length, "word"))),
      members(words, isWanted, render, (rest) => counted(rest, "more word")))),
  ];
}

async function constructionsView(word) {
  const verb = word && treebankSpelling(word);
  const isWanted = ([own]) => own === verb;
  const constructions = (await load("constructions")).filter(([, frames]) => !verb || frames.some(isWanted));
  const line = ([own, slots, times]) =>
    element("li", {}, element(own === verb ? "mark" : "b", {}, own), ` + ${slots}`, times > 1 && ` × ${number(times)}`);
  const render = (frames) => element("ul", { className: "frames" }, frames.map(line));
  const total = (frames) => frames.reduce((sum, [, , times]) => sum + times, 0);
  return [
    heading("Constructions"),
    paragraph("A frame is one use of a verb in the treebanks, with the words in its slots. A construction is a group of frames with similar verbs and fillers. Verbs are lemmas, and in Latin they have u for v and i for j."),
    key([
      ["A_, P_", "The verb's form is active, or passive."],
      ["Sb, Obj", "Subject and object. A preposition stands before them, as in (in)Obj."],
      ["Pnom, OComp", "What is said of the subject, and of the object."],
      ["[acc]{forma}", "The case or mood, and the filler. PR is a pronoun, and NP a name."],
    ]),
    found(constructions, verb, "construction", "constructions", "constructions"),
    paged(constructions, ([own, frames]) => element("article", {},
      element("h2", {}, `Construction ${own} `, element("small", {}, counted(total(frames), "frame"))),
      members(frames, isWanted, render, (rest) => `${number(rest)} more`))),
  ];
}

async function errorsView(word) {
  const { detector, threshold } = index.errors;
  const kind = asked().get("kind") ?? "";
  const verbs = [word, ...lemmasOf("verb", word)];
  const kindOf = (isMetaphor) => (isMetaphor ? "missed" : "false alarm");
  const errors = (await load("errors")).filter(([verb, isMetaphor, , , [, form]]) =>
    (!word || verbs.includes(verb) || form.toLowerCase() === word) && (!kind || kindOf(isMetaphor) === kind));
  return [
    heading("Errors", `of the detector “${detector}”`),
    paragraph(`The verbs of the test sets on which the detector and the set's labels disagree, its surest mistakes first. It calls a verb a metaphor from a probability of ${threshold.toFixed(2)}.`),
    key([["missed", "The label says metaphor, and the detector literal."], ["false alarm", "The label says literal, and the detector metaphor."]]),
    element("div", { className: "options" }, choice("Show", "kind", [["", "both kinds"], ["missed"], ["false alarm"]], kind)),
    found(errors, word, "error", "errors", "errors"),
    paged(errors, ([verb, isMetaphor, probability, testSet, sentence]) => element("article", {},
      element("h2", {}, `${verb} `, element("small", {}, `${kindOf(isMetaphor)}, probability ${probability.toFixed(2)}, in ${testSet}`)),
      paragraph(marked(sentence)))),
  ];
}
