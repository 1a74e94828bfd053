// A tour's two pictures. All text goes into the document as text nodes, never as markup.

const CELL = 10;
/** Room for the sums, in the same units. */
const MARGIN = { above: 6, right: 13, below: 7 };
/** The pixels of the smallest digits, where there is room. page.css says what gives way if not. */
const LEGIBLE = 11;
const COLOURS = { ink: "#1d2433", faint: "#5d6779", dark: "#eee9df", magic: "#0b6b4f", unlike: "#c2410c" };

/**
 * @template {Element} Made
 * @param {Made} node @param {Attributes} attributes @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  for (const child of children) node.append(child);
  return node;
}
/** @type {HtmlMaker} */
const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);
/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
const svg = (tag, attributes, children = []) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {number} index */
const centre = (index) => (index + 0.5) * CELL;
/** @param {Tour} tour */
const sizeOf = (tour) => tour.grid.length * tour.grid[0].length;
/** @param {Tour} tour */
const cellsOf = (tour) =>
  tour.grid.flatMap((row, y) => row.map((number, x) => ({ number, x, y })));
/** The largest font, up to `most`, in which the number fits a cell. */
const fontFor = (/** @type {number} */ number, /** @type {number} */ most) =>
  Math.min(most, (1.35 * CELL) / `${number}`.length);
/** @param {Tour} tour */
const sumFont = (tour) => fontFor(Math.max(...tour.file_sums, ...tour.rank_sums), 4.5);

/**
 * The pictures' widths: in their own units, and in pixels when they are just legible.
 * @param {Tour} tour
 */
function widthsOf(tour) {
  const board = tour.grid[0].length * CELL;
  const numbers = board + 1 + MARGIN.right;
  const path = board + 2;
  return {
    numbers: { units: numbers, legible: (numbers * LEGIBLE) / sumFont(tour) },
    path: { units: path, legible: (path * LEGIBLE) / sumFont(tour) },
  };
}

/** @param {Tour} tour */
const heightOf = (tour) => MARGIN.above + tour.grid.length * CELL + MARGIN.below;

/** @param {Tour} tour @param {Form} form @param {string} label @param {Child[]} parts */
function board(tour, form, label, parts) {
  const [width, height] = [tour.grid[0].length * CELL, tour.grid.length * CELL];
  const dark = cellsOf(tour)
    .filter(({ x, y }) => (x + y) % 2 === 1)
    .map(({ x, y }) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z`);
  const attributes = {
    viewBox: `-1 ${-MARGIN.above} ${widthsOf(tour)[form].units} ${heightOf(tour)}`,
    fill: COLOURS.ink,
    "font-family": "sans-serif",
    "text-anchor": "middle",
    role: "img",
    "aria-label": label,
  };
  return svg("svg", attributes, [
    svg("path", { class: "dark", fill: COLOURS.dark, d: dark.join("") }),
    svg("rect", { width, height, fill: "none", stroke: COLOURS.faint, "stroke-width": 0.3 }),
    ...parts,
  ]);
}

/**
 * The arithmetical form.
 * @param {Tour} tour
 */
function numbersPicture(tour) {
  const [ranks, files, last] = [tour.grid.length, tour.grid[0].length, sizeOf(tour)];
  const font = fontFor(last, 5.4);
  const numbers = cellsOf(tour).map(({ number, x, y }) => {
    const text = svg("text", { x: centre(x), y: centre(y) + 0.35 * font }, [`${number}`]);
    if (number === 1 || number === last) text.setAttribute("font-weight", "bold");
    return text;
  });
  /** @type {(value: number, length: number, x: number, y: number) => Element} */
  const sum = (value, length, x, y) => {
    const look = 2 * value === length * (last + 1)
      ? { class: "sum magic", fill: COLOURS.magic, "font-style": "normal" }
      : { class: "sum", fill: COLOURS.faint, "font-style": "italic" };
    return svg("text", { ...look, x, y }, [`${value}`]);
  };
  const [right, below] = [files * CELL + 6, ranks * CELL + 5];
  return board(tour, "numbers", tour.grid.map((row) => row.join(" ")).join("; "), [
    svg("g", { "font-size": font }, numbers),
    svg("g", { "font-size": sumFont(tour) }, [
      ...tour.rank_sums.map((value, y) => sum(value, files, right, centre(y) + 0.35 * font)),
      ...tour.file_sums.map((value, x) => sum(value, ranks, centre(x), below)),
      ...tour.diagonal_sums.map((value, i) => sum(value, ranks, right, i === 0 ? below : -1.5)),
    ]),
  ]);
}

/**
 * The geometrical form.
 * @param {Tour} tour @param {number[]} marked The moves from these numbers stand out.
 */
function pathPicture(tour, marked) {
  const path = cellsOf(tour).sort((a, b) => a.number - b.number);
  const [first, last] = [path[0], path[path.length - 1]];
  /** @param {Point[]} cells @param {Attributes} look */
  const line = (cells, look) => {
    const points = cells.map(({ x, y }) => `${centre(x)},${centre(y)}`).join(" ");
    return svg("polyline", { points, fill: "none", ...look });
  };
  /** @param {Point} point @param {Attributes} look */
  const dot = ({ x, y }, look) => svg("circle", { cx: centre(x), cy: centre(y), r: 1.5, ...look });
  const pen = { stroke: COLOURS.ink, "stroke-width": 0.6, "stroke-linejoin": "round" };
  const mark = { class: "unlike", stroke: COLOURS.unlike, "stroke-width": 1.8, "stroke-linecap": "round" };
  return board(tour, "path", "The knight's path", [
    svg("g", { class: "line", ...pen }, [
      line(path, {}),
      ...marked.map((number) => line(path.slice(number - 1, number + 1), mark)),
      ...(tour.closed ? [line([last, first], { "stroke-dasharray": "0.8 1.2" })] : []),
      dot(last, { class: "paper", fill: "#fff" }),
      dot(first, {}),
    ]),
  ]);
}

/**
 * Both forms side by side, as an SVG file.
 * @param {Tour} tour @param {number[]} marked @param {string} title
 */
function pictureFile(tour, marked, title) {
  const { numbers, path } = widthsOf(tour);
  const width = numbers.units + path.units;
  const height = heightOf(tour);
  const size = { viewBox: `0 0 ${width} ${height}`, width: 4 * width, height: 4 * height };
  return new XMLSerializer().serializeToString(svg("svg", size, [
    svg("title", {}, [title]),
    svg("rect", { width, height, fill: "#fff" }),
    fill(numbersPicture(tour), { width: numbers.units, height }, []),
    fill(pathPicture(tour, marked), { x: numbers.units, width: path.units, height }, []),
  ]));
}
