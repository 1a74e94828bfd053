// Tours as they leave the page, in forms that `mkt verify` reads.

/** @param {Tour} tour */
function gridText(tour) {
  const width = `${sizeOf(tour)}`.length;
  const line = (/** @type {number[]} */ row) => row.map((n) => `${n}`.padStart(width)).join(" ");
  return tour.grid.map((row) => `${line(row)}\n`).join("");
}

/** @param {string} text */
const comment = (text) => `# ${text.replace(/\s+/g, " ")}\n`;

/**
 * The names of a tour, and who published it.
 * @param {Tour} tour
 */
function labelOf({ name, title, published }) {
  const credit = published?.name ? `${published.name} (${published.discoverer})` : published?.discoverer;
  const rest = [title, credit, published && `source: ${published.source}`].filter(Boolean);
  return rest.length === 0 ? name : `${name}: ${rest.join("; ")}`;
}

/** @param {Tour[]} chosen */
const toursText = (chosen) => chosen.map((tour) => comment(labelOf(tour)) + gridText(tour)).join("\n");

/**
 * For a page that holds only some of its tours: what a saved list lacks, and how to get it.
 * @param {Filter} filter
 */
function shortfallOf(filter) {
  // A link may have put any text after "path=", and no path has such a name.
  const list = whereList(filter).join().replace(/[^\w=,-]/g, "_");
  return [
    `Partial: the page holds only the first ${figure(tours.length)} of ${counted(total, "tour")}.`,
    `For the whole list${filter.find === "" ? "" : ", but without the search"}, give the page's ` +
      "source, such as the tours.txt beside it, to this command:",
    `mkt show tours.txt${list === "" ? "" : ` --where ${list}`} --text whole-list.txt`,
  ];
}

/**
 * Where saved tours came from.
 * @param {Tour[]} chosen @param {View} view
 */
function originOf(chosen, view) {
  const filter = filterText(view);
  const result = byId("result").firstElementChild?.textContent;
  return [
    `${counted(chosen.length, "tour")} from the page “${document.title}”` +
      (filter === "" ? "." : `, chosen by ${filter}.`),
    ...(result ? [`That page says: ${result}`] : []),
    ...(tours.length < total ? shortfallOf(view) : []),
  ];
}

/** @param {Tour[]} chosen @param {View} view */
const textFile = (chosen, view) =>
  `${originOf(chosen, view).map(comment).join("")}\n${toursText(chosen)}`;

/**
 * The records are those of tours.json, each with its family.
 * @param {Tour[]} chosen @param {View} view
 */
function jsonFile(chosen, view) {
  const records = chosen.map(({ anchor, properties, ...record }) => JSON.stringify(record));
  const title = JSON.stringify(originOf(chosen, view).join(" "));
  return `{"title":${title},"partial":${tours.length < total},"tours":[\n${records.join(",\n")}\n]}\n`;
}

/** @param {string} name @param {string} type @param {string} text */
function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * A page that comes by plain HTTP may not use the clipboard, and offers the text for the reader to
 * copy.
 * @param {Tour} tour @param {HTMLButtonElement} button
 */
async function copyTour(tour, button) {
  const text = toursText([tour]);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  } catch {
    const rows = tour.grid.length + 2;
    const field = html("textarea", { rows, readonly: "", "aria-label": "The tour to copy" }, text);
    button.closest("article")?.append(field);
    button.disabled = true;
    field.select();
  }
}

/**
 * A browser copies a selected picture as a bare list of numbers and sums. So a selection that
 * takes in more than one of a board's numbers is copied as whole tours.
 * @param {ClipboardEvent} event @param {View} view
 */
function copySelection(event, view) {
  const selection = getSelection();
  if (!selection) return;
  const start = selection.anchorNode;
  if (start instanceof Text && start.data.includes(`${selection}`.trim())) return;
  const selected = Array.from(document.querySelectorAll(".numbers g:first-of-type"))
    .filter((numbers) => selection.containsNode(numbers, true))
    .flatMap((numbers) => toursNamed(numbers.closest("article")?.id ?? ""))
    .map((tour) => asShown(tour, view));
  if (selected.length === 0) return;
  event.clipboardData?.setData("text/plain", toursText(selected));
  event.preventDefault();
}
