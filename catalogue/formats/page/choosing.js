// Which tours a filter leaves: by the words of `--where`, and by what is typed into "Find".

/**
 * The words of a list as `--where` splits it: not at the comma of a long leap, as in code=3,11.
 * @param {string} list
 */
const whereWords = (list) =>
  list.toLowerCase().split(/,(?!\d+(?:,|$))/).map((word) => word.trim());

/**
 * What a word of `--where` asks, or null if it is none.
 * @param {string} word @returns {Condition | null}
 */
function conditionOf(word) {
  if (word.startsWith("not-")) {
    const opposite = conditionOf(word.slice("not-".length));
    return opposite && ((tour) => !opposite(tour));
  }
  if (/^code=[\d,]+$/.test(word)) return (tour) => word === `code=${tour.code}`;
  if (word.startsWith("path=")) return (tour) => word === `path=${tour.path}`;
  if (!properties.some(({ name }) => name === word)) return null;
  return (tour) => tour.properties.includes(word);
}

/** Each showing of a view asks for its search several times. */
let lastSearch = { find: "", found: tours };

/** @param {Filter} filter */
function toursLeftBy({ where, code, find }) {
  if (find !== lastSearch.find) {
    const wanted = conditionsOfSearch(find);
    lastSearch = { find, found: tours.filter((tour) => wanted.every((holds) => holds(tour))) };
  }
  const conditions = where.map(conditionOf);
  return lastSearch.found.filter((tour) =>
    (code === "" || tour.code === code) && conditions.every((holds) => holds?.(tour)));
}
