"use strict";

// Only one sheet of tours is in the document at a time, which keeps 10,000 tours quick.
// All text goes in as text nodes, never as markup.
const TOURS_ON_SHEET = 150;
const CELL = 10;

/** @type {<Id extends keyof Elements>(id: Id) => Elements[Id]} */
const byId = (id) => /** @type {any} */ (document.getElementById(id));
/** @type {Tour[]} */
const tours = JSON.parse(byId("tours").text);
let sheet = 0;

/** @type {Record<string, TourTest>} */
const CLASSES = {
  "diagonally magic": (tour) => tour.kind === "diagonally magic",
  "one magic diagonal": (tour) => tour.magic_diagonals === 1,
  "magic": (tour) => tour.ranks_magic && tour.files_magic,
  "semi-magic": (tour) => tour.ranks_magic !== tour.files_magic,
  "quasi-magic": (tour) => tour.kind === "quasi-magic",
  "near-magic": (tour) => tour.kind === "near-magic",
  "Euler's kind": (tour) => tour.centre_magic,
  "open": (tour) => !tour.closed,
  "closed": (tour) => tour.closed,
  "cyclic": (tour) => tour.cyclic,
  "symmetric": (tour) => tour.symmetry !== "none",
  "regular": (tour) => tour.regular,
  "squares and diamonds": (tour) => tour.regular && tour.quartes?.beverley === 0,
  "irregular": (tour) => tour.quartes !== null && !tour.regular,
  "with its discoverer": (tour) => tour.published !== null,
};

/** @type {Record<string, (a: Tour, b: Tour) => number>} */
const ORDERS = {
  listed: () => 0,
  diagonals: (a, b) => (a.diagonal_distance ?? 1e9) - (b.diagonal_distance ?? 1e9),
  code: (a, b) => a.code.localeCompare(b.code, "en", { numeric: true }),
};

/** @param {Element} node @param {Attributes} attributes @param {Child[]} children */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}
/** @type {ElementMaker} */
const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);
/** @type {ElementMaker} */
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {number} index */
const centre = (index) => (index + 0.5) * CELL;
/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
/** @param {Tour} tour */
const cellsOf = (tour) =>
  tour.grid.flatMap((row, y) => row.map((number, x) => ({ number, x, y })));

/** @param {Tour} tour @param {string} label @param {Child[]} parts */
function board(tour, label, parts) {
  const width = tour.grid[0].length * CELL;
  const height = tour.grid.length * CELL;
  const dark = cellsOf(tour)
    .filter(({ x, y }) => (x + y) % 2 === 1)
    .map(({ x, y }) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z`);
  return svg(
    "svg",
    { viewBox: `-1 -6 ${width + 13} ${height + 13}`, role: "img", "aria-label": label },
    svg("path", { class: "dark", d: dark.join("") }),
    svg("rect", { class: "frame", width, height }),
    ...parts,
  );
}

/** @param {Tour} tour */
function arithmeticalForm(tour) {
  const [ranks, files] = [tour.grid.length, tour.grid[0].length];
  const last = ranks * files;
  const small = last >= 100 ? " small" : "";
  /** @type {(value: number, length: number, x: number, y: number) => Element} */
  const sum = (value, length, x, y) => {
    const magic = 2 * value === length * (last + 1) ? " magic" : "";
    return svg("text", { class: `sum${magic}${small}`, x, y }, `${value}`);
  };
  const [right, below] = [files * CELL + 6, ranks * CELL + 5];
  return board(tour, tour.grid.map((row) => row.join(" ")).join("; "), [
    ...cellsOf(tour).map(({ number, x, y }) => {
      const end = number === 1 || number === last ? "end" : "";
      return svg("text", { class: end + small, x: centre(x), y: centre(y) + 1.8 }, `${number}`);
    }),
    ...tour.rank_sums.map((value, y) => sum(value, files, right, centre(y) + 1.5)),
    ...tour.file_sums.map((value, x) => sum(value, ranks, centre(x), below)),
    ...tour.diagonal_sums.map((value, i) => sum(value, ranks, right, i === 0 ? below : -1.5)),
  ]);
}

/** @param {Tour} tour */
function geometricalForm(tour) {
  const path = cellsOf(tour).sort((a, b) => a.number - b.number);
  const [first, last] = [path[0], path[path.length - 1]];
  /** @param {Point[]} cells */
  const points = (cells) => cells.map(({ x, y }) => `${centre(x)},${centre(y)}`).join(" ");
  /** @param {Point} point @param {string} kind */
  const dot = ({ x, y }, kind) =>
    svg("circle", { class: kind, cx: centre(x), cy: centre(y), r: 1.5 });
  return board(tour, "The knight's path", [
    svg("polyline", { points: points(path) }),
    ...(tour.closed ? [svg("polyline", { class: "closing", points: points([last, first]) })] : []),
    dot(last, "last"),
    dot(first, "first"),
  ]);
}

/** @param {Tour} tour */
function captionOf({ published, title }) {
  const credit = [published?.name, published?.discoverer]
    .filter((part) => part && !title?.includes(part));
  return [...credit, title].filter(Boolean).join(" · ");
}

/** @param {Tour} tour */
function factsOf(tour) {
  const quartes = Object.entries(tour.quartes ?? {})
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${count} ${kind.replace("beverley", "Beverley")}`);
  return [
    `${tour.kind}, ${tour.closed ? "closed" : "open"}, code ${tour.code}`,
    tour.centre_magic && "Euler's kind",
    tour.symmetry !== "none" && `${tour.symmetry} symmetry`,
    tour.diagonal_distance && `diagonals ${tour.diagonal_distance} from magic`,
    tour.magic_shifts.length > 0 && `keeps its magic shifted by ${tour.magic_shifts.join(", ")}`,
    quartes.length > 0 && `quartes: ${quartes.join(", ")}`,
  ].filter(Boolean).join("; ");
}

/** @param {Tour} tour */
function card(tour) {
  const files = tour.grid[0].length;
  const wide = files > 12 ? " wide" : files > 8 ? " large" : "";
  return html(
    "article",
    { id: tour.anchor, class: location.hash === `#${tour.anchor}` ? "linked" : "" },
    html("h3", {}, html("a", { href: `#${tour.anchor}` }, tour.name), " ",
      html("span", { title: tour.published?.source ?? "" }, captionOf(tour))),
    html("div", { class: `forms${wide}` }, arithmeticalForm(tour), geometricalForm(tour)),
    html("p", { class: "facts" }, factsOf(tour)),
  );
}

/** @param {Tour[]} numberings */
function section(numberings) {
  if (numberings.length === 1) return html("section", {}, card(numberings[0]));
  return html(
    "section",
    { class: "several" },
    html("h2", {}, `One path, ${numberings.length} numberings`),
    html("div", { class: "numberings" }, ...numberings.map(card)),
  );
}

// The chosen tours, as a list for each path. A path stands where its first tour would.
function chosenPaths() {
  const inClass = CLASSES[byId("class").value] ?? (() => true);
  const code = byId("code").value;
  const words = byId("search").value.trim().toLowerCase();
  /** @type {Map<string, Tour[]>} */
  const paths = new Map();
  tours
    .filter((tour) => inClass(tour) && (code === "" || tour.code === code))
    .filter((tour) => `${tour.name} ${captionOf(tour)}`.toLowerCase().includes(words))
    .sort(ORDERS[byId("order").value])
    .forEach((tour) => paths.get(tour.path)?.push(tour) ?? paths.set(tour.path, [tour]));
  const all = [...paths.values()];
  if (byId("order").value !== "listed") return all;
  // A group takes whole rows, so among the single tours it would leave holes.
  return [...all.filter((path) => path.length === 1), ...all.filter((path) => path.length > 1)];
}

// A path's numberings stay on one sheet.
function chosenSheets() {
  /** @type {Tour[][][]} */
  const sheets = [[]];
  let count = 0;
  for (const path of chosenPaths()) {
    if (count >= TOURS_ON_SHEET) {
      sheets.push([]);
      count = 0;
    }
    sheets[sheets.length - 1].push(path);
    count += path.length;
  }
  return sheets;
}

function render() {
  const chosen = chosenSheets();
  const [paths, sheets] = [chosen.flat(), chosen.length];
  byId("paths").replaceChildren(...chosen[sheet].map(section));
  byId("status").textContent =
    `${counted(paths.flat().length, "tour")} on ${counted(paths.length, "path")}` +
    (sheets > 1 ? `, page ${sheet + 1} of ${sheets}` : "");
  byId("previous").hidden = byId("next").hidden = sheets <= 1;
  byId("previous").disabled = sheet === 0;
  byId("next").disabled = sheet + 1 >= sheets;
}

// A link leads to its tour, whatever the filters and the sheet.
function followLink() {
  const anchor = location.hash.slice(1);
  const position = () =>
    chosenSheets().findIndex((paths) => paths.flat().some((tour) => tour.anchor === anchor));
  if (position() < 0 && tours.some((tour) => tour.anchor === anchor)) byId("controls").reset();
  sheet = Math.max(position(), 0);
  render();
  document.querySelector(".linked")?.scrollIntoView();
}

// Offers the choices that some tour has, each with its count.
/** @param {"class" | "code"} id @param {[string, TourTest][]} tests */
function offer(id, tests) {
  byId(id).append(new Option("all", ""));
  for (const [name, test] of tests) {
    const count = tours.filter(test).length;
    if (count > 0) byId(id).append(new Option(`${name} (${count})`, name));
  }
}

function start() {
  // A file of tours may hold one class twice.
  const uses = new Map();
  for (const tour of tours) {
    uses.set(tour.name, (uses.get(tour.name) ?? 0) + 1);
    tour.anchor = uses.get(tour.name) === 1 ? tour.name : `${tour.name}.${uses.get(tour.name)}`;
  }
  if (tours.some((tour) => tour.grid[0].length > 8)) {
    byId("paths").style.setProperty("--card", "38rem");
  }

  const codes = [...new Set([...tours].sort(ORDERS.code).map((tour) => tour.code))];
  offer("class", Object.entries(CLASSES));
  offer("code", codes.map((code) => [code, (tour) => tour.code === code]));

  /** @param {number} wanted */
  const turnTo = (wanted) => {
    sheet = wanted;
    render();
  };
  byId("controls").addEventListener("input", () => turnTo(0));
  byId("controls").addEventListener("submit", (event) => event.preventDefault());
  byId("previous").addEventListener("click", () => turnTo(sheet - 1));
  byId("next").addEventListener("click", () => turnTo(sheet + 1));
  window.addEventListener("hashchange", followLink);
  followLink();
}

start();
