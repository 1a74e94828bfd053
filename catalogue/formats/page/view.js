// How a view is ordered, grouped and paged, and how an address spells it. The address is the only
// state, so a shared link, a reload and Back all show the same.

/** One page is in the document at a time, which keeps 10,000 tours quick. */
const TOURS_ON_PAGE = 150;

/** @type {View} */
const WHOLE = { where: [], code: "", find: "", order: "listed", page: 1, tour: "" };

/** @type {Record<string, (a: Tour, b: Tour) => number>} */
const ORDERS = {
  listed: () => 0,
  family: (a, b) => a.family - b.family,
  diagonals: (a, b) => (a.diagonal_distance ?? 1e9) - (b.diagonal_distance ?? 1e9),
  code: (a, b) => byNumber(a.code, b.code),
};
const byNumber = new Intl.Collator("en", { numeric: true }).compare;
const codes = [...new Set(tours.map((tour) => tour.code))].sort(byNumber);

/** @param {number} count */
const figure = (count) => count.toLocaleString("en");
/** @param {number} count @param {string} one */
const counted = (count, one, many = `${one}s`) => `${figure(count)} ${count === 1 ? one : many}`;

/** @param {View} view */
const chosenTours = (view) => toursLeftBy(view).sort(ORDERS[view.order]);

/**
 * The filter as the words of `--where`, which has none for a search.
 * @param {Filter} filter
 */
const whereList = ({ where, code }) => [...where, ...(code === "" ? [] : [`code=${code}`])];

/**
 * Such as: closed, code=12, “Jelliss”. Empty if nothing is filtered.
 * @param {Filter} filter
 */
const filterText = (filter) =>
  [...whereList(filter), ...(filter.find === "" ? [] : [`“${filter.find}”`])].join(", ");

/**
 * Such as "4 numberings", or "2 of its 4 numberings".
 * @param {string} noun @param {Tour[]} part
 */
const shareOf = (noun, part, whole = part) =>
  (part.length < whole.length ? `${figure(part.length)} of its ` : "") + counted(whole.length, noun);

/**
 * A large tour takes the room of several of 8x8.
 * @param {Tour} tour
 */
const loadOf = (tour) => Math.max(1, sizeOf(tour) / 64);

/**
 * A family may be larger than a page, and then comes in parts.
 * @param {Tour[]} family @returns {Group[]}
 */
function partsOfFamily(family) {
  const most = Math.ceil(TOURS_ON_PAGE / loadOf(family[0]));
  const number = family[0].family;
  return Array.from({ length: Math.ceil(family.length / most) }, (_, i) => {
    const part = family.slice(i * most, (i + 1) * most);
    const share = shareOf("tour", part, wholeFamilies.get(number));
    const key = "Each is turned to match the first. Moves that the first lacks are drawn thick.";
    return { members: part, heading: `Family ${number}, ${share}. ${key}` };
  });
}

/** @param {Tour[]} path @returns {Group} */
function numberingsOfPath(path) {
  const share = shareOf("numbering", path, wholePaths.get(path[0].path));
  return { members: path, heading: `One path, ${share}` };
}

/**
 * The tours of a path or of a family stand together, unless that would break the chosen order. A
 * group takes whole rows, so among the single tours it would leave holes.
 * @param {Tour[]} chosen @param {string} order @returns {Group[]}
 */
function groupsOf(chosen, order) {
  const alone = (/** @type {Tour} */ tour) => ({ members: [tour], heading: "" });
  if (order !== "listed" && order !== "family") return chosen.map(alone);
  const all = [...groupedBy(chosen, order === "family" ? "family" : "path").values()];
  // A heading must explain the marks of any tour that has relatives, even if they are not chosen.
  const isSingle = (/** @type {Tour[]} */ group) =>
    (order === "family" ? wholeFamilies.get(group[0].family) : group)?.length === 1;
  const singles = all.filter(isSingle).flat().map(alone);
  const several = all.filter((group) => !isSingle(group));
  return order === "family"
    ? [...several.flatMap(partsOfFamily), ...singles]
    : [...singles, ...several.map(numberingsOfPath)];
}

/**
 * A group stays on one page.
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
    load += group.members.length * loadOf(group.members[0]);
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
  return `#${new URLSearchParams(fields)}`.replace(/%2C|%3D/g, decodeURIComponent);
}

/** @param {number} family */
const addressOfFamily = (family) => addressOf({ ...WHOLE, find: `family ${family}`, order: "family" });

/**
 * A link leads to its tour, whatever the filters and the page.
 * @param {View} view
 */
function leadingToTour(view) {
  const [target] = toursNamed(view.tour);
  const shown = chosenTours(view).includes(target) ? view : { ...WHOLE, tour: view.tour };
  const hasTarget = (/** @type {Group} */ group) => group.members.includes(target);
  return { ...shown, page: 1 + pagesOf(shown).findIndex((page) => page.some(hasTarget)) };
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
    if (key === "where" || key === "path") {
      const words = whereWords(key === "path" ? `path=${value}` : value)
        .filter((word) => known(conditionOf(word) !== null, "the property", word));
      view.where = [...new Set([...view.where, ...words])];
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
