// Which tours a view shows, and how an address spells the view. The address is the only state, so
// a shared link, a reload and Back all show the same.

/** One page is in the document at a time, which keeps 10,000 tours quick. */
const TOURS_ON_PAGE = 150;

/** @type {<Id extends keyof Elements>(id: Id) => Elements[Id]} */
const byId = (id) => /** @type {any} */ (document.getElementById(id));
/** @type {Property[]} */
const properties = JSON.parse(byId("properties").text);
/** @type {Tour[]} */
const tours = JSON.parse(byId("tours").text);

/** @type {View} */
const WHOLE = { where: [], code: "", find: "", order: "listed", page: 1, tour: "" };

/** @type {Record<string, (a: Tour, b: Tour) => number>} */
const ORDERS = {
  listed: () => 0,
  diagonals: (a, b) => (a.diagonal_distance ?? 1e9) - (b.diagonal_distance ?? 1e9),
  code: (a, b) => byNumber(a.code, b.code),
};
const byNumber = new Intl.Collator("en", { numeric: true }).compare;
const codes = [...new Set(tours.map((tour) => tour.code))].sort(byNumber);

// A file of tours may hold one class twice.
const uses = new Map();
for (const tour of tours) {
  uses.set(tour.name, (uses.get(tour.name) ?? 0) + 1);
  tour.anchor = uses.get(tour.name) === 1 ? tour.name : `${tour.name}.${uses.get(tour.name)}`;
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Tour} tour */
function captionOf({ published, title }) {
  const credit = [published?.name, published?.discoverer]
    .filter((part) => part && !title?.includes(part));
  return [...credit, title].filter(Boolean).join(" · ");
}

/**
 * Without case and accents.
 * @param {string} text
 */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
/** @param {string} text */
const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? [];

/**
 * A number must be a whole sum, code or year, or it would also match inside names.
 * @param {Tour} tour @param {string} word
 */
function mentions(tour, word) {
  if (!/^\d+$/.test(word)) {
    const text = `${tour.name} ${tour.path} ${captionOf(tour)}`;
    return tour.properties.includes(word) || folded(text).includes(word);
  }
  const sums = [...tour.diagonal_sums, ...tour.rank_sums, ...tour.file_sums];
  /** @type {string[]} */
  const numbers = captionOf(tour).match(/\d+/g) ?? [];
  return sums.includes(Number(word)) || tour.code === word || numbers.includes(word);
}

/** @param {View} view */
function chosenTours({ where, code, find, order }) {
  const words = [...wordsOf(find)];
  return tours
    .filter((tour) => where.every((name) => tour.properties.includes(name)))
    .filter((tour) => code === "" || tour.code === code)
    .filter((tour) => words.every((word) => mentions(tour, word)))
    .sort(ORDERS[order]);
}

/**
 * The numberings of a path stand together, unless that would break the chosen order.
 * @param {Tour[]} chosen @param {string} order @returns {Group[]}
 */
function groupsOf(chosen, order) {
  if (order !== "listed") return chosen.map((tour) => [tour]);
  /** @type {Map<string, Group>} */
  const paths = new Map();
  for (const tour of chosen) paths.get(tour.path)?.push(tour) ?? paths.set(tour.path, [tour]);
  const all = [...paths.values()];
  // A group takes whole rows, so among the single tours it would leave holes.
  return [...all.filter((path) => path.length === 1), ...all.filter((path) => path.length > 1)];
}

/**
 * A group stays on one page. A large tour counts as several of 8x8.
 * @param {View} view
 */
function pagesOf(view) {
  /** @type {Group[][]} */
  const pages = [[]];
  let load = 0;
  for (const group of groupsOf(chosenTours(view), view.order)) {
    if (load >= TOURS_ON_PAGE) {
      pages.push([]);
      load = 0;
    }
    pages[pages.length - 1].push(group);
    load += group.length * Math.max(1, sizeOf(group[0]) / 64);
  }
  return pages;
}

/**
 * The tour of this name; or else the numberings of the path of this name.
 * @param {string} name
 */
function toursNamed(name) {
  const wanted = name.trim().toLowerCase();
  const named = tours.filter((tour) => tour.anchor === wanted);
  if (named.length > 0) return named;
  return tours.filter((tour) => tour.path === wanted || tour.published?.name === wanted);
}

/**
 * Such as "#where=closed,regular&page=2", or "#27a" for a tour alone.
 * @param {View} view
 */
function addressOf(view) {
  const { where, code, find, order, page, tour } = view;
  const fields = Object.entries({
    where: where.join(),
    code,
    find,
    order: order === WHOLE.order ? "" : order,
    page: page === 1 || tour !== "" ? "" : `${page}`,
    tour,
  }).filter(([, value]) => value !== "");
  if (fields.length === 1 && tour !== "") return `#${encodeURIComponent(tour)}`;
  return `#${new URLSearchParams(fields)}`.replace(/%2C/g, ",");
}

/**
 * A link leads to its tour, whatever the filters and the page.
 * @param {View} view
 */
function leadingToTour(view) {
  const [target] = toursNamed(view.tour);
  const shown = chosenTours(view).includes(target) ? view : { ...WHOLE, tour: view.tour };
  return { ...shown, page: 1 + pagesOf(shown).findIndex((page) => page.flat().includes(target)) };
}

/**
 * The view at an address, and a sentence for each part that was left out.
 * @param {string} hash
 */
function readAddress(hash) {
  const text = hash.slice(1);
  const view = { ...WHOLE };
  /** @type {string[]} */
  const complaints = [];
  /** @param {boolean} isKnown @param {string} what @param {string} value */
  const known = (isKnown, what, value) => {
    if (!isKnown) complaints.push(`The link asks for ${what} “${value}”, which is not here.`);
    return isKnown;
  };
  const fields = new URLSearchParams(text.includes("=") ? text : `tour=${text}`);
  fields.forEach((value, key) => {
    if (value === "") return;
    if (key === "where") {
      const names = value.split(",").filter((name) =>
        known(properties.some((property) => property.name === name), "the property", name));
      view.where = [...view.where, ...names];
    } else if (key === "code") {
      if (known(codes.includes(value), "the code", value)) view.code = value;
    } else if (key === "order") {
      if (known(Object.keys(ORDERS).includes(value), "the order", value)) view.order = value;
    } else if (key === "tour") {
      if (known(toursNamed(value).length > 0, "the tour", value)) view.tour = value;
    } else if (key === "find") {
      view.find = value;
    } else {
      known(key === "page", "the setting", key);
    }
  });
  const page = fields.get("page");
  if (page && known(Number(page) - 1 in pagesOf(view), "page", page)) view.page = Number(page);
  return { view: view.tour === "" ? view : leadingToTour(view), complaints };
}
