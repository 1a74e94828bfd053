// What a card says, and how "Find" looks in it. A search is read as phrases, each of which must
// stand within one clause of a card. Word by word, "family 27" would match the code 27.

/** @param {Tour} tour */
function captionOf({ published, title }) {
  const credit = [published?.name, published?.discoverer]
    .filter((part) => part && !title?.includes(part));
  return [...credit, title].filter(Boolean).join(" · ");
}

/**
 * A shift that spoils a magic diagonal does not keep the tour's magic.
 * @param {Tour} tour
 */
const shiftsOf = (tour) => (tour.magic_diagonals > 0 ? tour.diagonal_shifts : tour.magic_shifts);

/**
 * The clauses of a card that have a figure. Each is empty where the tour has no such fact.
 * @param {Tour} tour
 */
function figuresOf(tour) {
  const { unlike } = likenessOf(tour);
  return {
    code: `code ${tour.code}`,
    diagonals: tour.diagonal_sums.length > 0 ? `diagonals ${tour.diagonal_sums.join(" and ")}` : "",
    distance: tour.diagonal_distance ? `${tour.diagonal_distance} from magic` : "",
    shifts: shiftsOf(tour).length > 0 ? `keeps its magic shifted by ${shiftsOf(tour).join(", ")}` : "",
    quartes: Object.entries(tour.quartes ?? {})
      .filter(([, count]) => count > 0)
      .map(([kind, count]) => `${count} ${kind.replace("beverley", "Beverley")}`),
    family: `family ${tour.family}`,
    unlike: unlike ? `differs from its first in ${unlike.length} of ${sizeOf(tour) - 1} moves` : "",
  };
}

/**
 * The facts of a card, but for its family.
 * @param {Tour} tour @param {ReturnType<typeof figuresOf>} figures
 */
const factsOf = (tour, { code, diagonals, distance, shifts, quartes }) => [
  [tour.kind, tour.closed ? "closed" : "open", tour.cyclic && "cyclic", tour.regular && "regular",
    code].filter(Boolean).join(", "),
  tour.centre_magic && "Euler's kind",
  tour.symmetry !== "none" && `${tour.symmetry} symmetry`,
  distance && `${diagonals}, ${distance}`,
  shifts,
  quartes.length > 0 && `quartes: ${quartes.join(", ")}`,
  tour.published && `source: ${tour.published.source}`,
].filter(Boolean).join("; ");

/** They join a search into a sentence, and ask for nothing. */
const JOINING = ["a", "an", "and", "by", "is", "knight", "knights", "of", "the", "tour", "tours", "with"];

/**
 * Without case, accents, punctuation and joining words. A "|" parts clauses, and stays.
 * @param {string} text
 */
const wordsOf = (text) => text.normalize("NFD").toLowerCase().replace(/[\p{M}'’]/gu, "")
  .split(/[^\p{L}\p{N}|]+/u).filter((word) => word !== "" && !JOINING.includes(word));

/**
 * One text, in which a phrase can be looked for with a space on each side.
 * @param {(string | number)[]} clauses
 */
const searchable = (clauses) =>
  ` ${wordsOf(clauses.map((clause) => `${clause}`.replace(/\|/g, " ")).join(" | ")).join(" ")} `;

/** @param {string} text */
const withoutNumbers = (text) => text.replace(/ \d+(?= )/g, " #");

/** @param {Property} property */
const namesOf = ({ name, label }) => [name, label, ...(name === "diagonals" ? ["magic diagonals"] : [])];

/**
 * The figures of a card, also in the other ways that a reader may put them.
 * @param {Tour} tour @param {ReturnType<typeof figuresOf>} figures
 */
const phrasesOf = (tour, { quartes, ...others }) => [
  ...Object.values(others),
  ...(others.diagonals ? [`diagonals ${tour.diagonal_sums[1]} and ${tour.diagonal_sums[0]}`] : []),
  ...shiftsOf(tour).map((shift) => `keeps its magic shifted by ${shift}`),
  ...quartes.map((count) => `quartes: ${count} quartes`),
];

/** @returns {Index} */
function makeIndex() {
  /** @type {Index["texts"]} */
  const texts = new Map();
  const forms = new Set(properties.flatMap(namesOf));
  for (const tour of tours) {
    const figures = figuresOf(tour);
    const phrases = phrasesOf(tour, figures);
    for (const phrase of phrases) forms.add(phrase);
    texts.set(tour, searchable([
      tour.name,
      tour.path,
      ...`${captionOf(tour)}; ${factsOf(tour, figures)}`.split(/[,;·]/),
      ...phrases,
      ...wordsOf(tour.published?.discoverer ?? "").map((word) => `${word}'s`),
      ...properties.filter(({ name }) => tour.properties.includes(name)).flatMap(namesOf),
      ...new Set([...tour.rank_sums, ...tour.file_sums]),
    ]));
  }
  return { texts, forms: withoutNumbers(searchable([...forms])) };
}
/** @type {Index | undefined} It is made for the first search. */
let index;

/**
 * Whether the words belong together: some card has them so, or with other figures.
 * @param {string[]} words @param {Index} index
 */
function isPhrase(words, { texts, forms }) {
  const phrase = ` ${words.join(" ")} `;
  return (/\p{L}/u.test(phrase) && forms.includes(withoutNumbers(phrase))) ||
    [...texts.values()].some((text) => text.includes(phrase));
}

/**
 * A word that no card has may be the start of one, or else any part of one, such as of a name. A
 * number must be whole.
 * @param {string[]} words @param {Index} index @returns {Condition}
 */
function mentioning(words, { texts }) {
  const phrase = words.join(" ");
  /** @type {(part: string) => Condition} */
  const having = (part) => (tour) => texts.get(tour)?.includes(part) ?? false;
  const whole = having(` ${phrase} `);
  if (/ |^\d+$/.test(phrase)) return whole;
  return [whole, having(` ${phrase}`)].find((holds) => tours.some(holds)) ?? having(phrase);
}

/**
 * A semi-magic tour has the word "magic", but is "not magic".
 * @param {string[]} words @param {Index} index @returns {Condition}
 */
function lacking(words, index) {
  const property = properties.find((one) =>
    namesOf(one).some((name) => searchable([name]) === searchable([words.join(" ")])));
  /** @type {Condition} */
  const has = property ? (tour) => tour.properties.includes(property.name) : mentioning(words, index);
  const saysSo = mentioning(["not", ...words], index);
  return (tour) => !has(tour) || saysSo(tour);
}

/**
 * Reads from the left, and takes the longest phrase each time.
 * @param {string} text @returns {Condition[]}
 */
function conditionsOfClause(text) {
  const words = wordsOf(text.replace(/\|/g, " "));
  /** @type {Condition[]} */
  const conditions = [];
  while (words.length > 0) {
    index = index ?? makeIndex();
    const isDenied = words[0] === "not" && words.length > 1;
    if (isDenied) words.shift();
    let length = 1;
    while (length < words.length && isPhrase(words.slice(0, length + 1), index)) ++length;
    conditions.push((isDenied ? lacking : mentioning)(words.splice(0, length), index));
  }
  return conditions;
}

/**
 * A comma before a figure may be that of a list, as in "shifted by 16, 48".
 * @param {string} text
 */
const conditionsOfSearch = (text) => text.split(/[;·]|,(?!\s*\d)/).flatMap(conditionsOfClause);
