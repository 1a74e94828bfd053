// The card of a tour: its name, pictures, facts and buttons.

/** @param {string} label @param {(button: HTMLButtonElement) => void} act */
function button(label, act) {
  const made = html("button", { type: "button" }, label);
  made.addEventListener("click", () => act(made));
  return made;
}

/** @param {Tour} tour */
function factsOf(tour) {
  const quartes = Object.entries(tour.quartes ?? {})
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${count} ${kind.replace("beverley", "Beverley")}`);
  return [
    [tour.kind, tour.closed ? "closed" : "open", tour.cyclic && "cyclic", tour.regular && "regular",
      `code ${tour.code}`].filter(Boolean).join(", "),
    tour.centre_magic && "Euler's kind",
    tour.symmetry !== "none" && `${tour.symmetry} symmetry`,
    tour.diagonal_distance &&
      `diagonals ${tour.diagonal_sums.join(" and ")}, ${tour.diagonal_distance} from magic`,
    tour.magic_shifts.length > 0 && `keeps its magic shifted by ${tour.magic_shifts.join(", ")}`,
    quartes.length > 0 && `quartes: ${quartes.join(", ")}`,
    tour.published && `source: ${tour.published.source}`,
  ].filter(Boolean).join("; ");
}

/**
 * The frame knows the picture's shape, so the browser need not lay out one that is off the screen.
 * @param {Tour} tour @param {Form} form @param {Element} picture
 */
function frame(tour, form, picture) {
  const { units, legible } = widthsOf(tour)[form];
  const style = `--units: ${units}; --legible: ${legible}px; --height: ${heightOf(tour)}`;
  return html("div", { class: form, style }, picture);
}

/** @param {Tour} tour @param {View} view */
function card(tour, view) {
  const href = addressOf({ ...view, tour: tour.anchor });
  return html(
    "article",
    { id: tour.anchor },
    html("h3", {}, html("a", { href }, tour.name), " ", html("span", {}, captionOf(tour))),
    html("div", { class: "forms" },
      frame(tour, "numbers", numbersPicture(tour)),
      frame(tour, "path", pathPicture(tour))),
    html("p", { class: "facts" }, factsOf(tour)),
    html(
      "div",
      { class: "actions" },
      button("Copy", (pressed) => copyTour(tour, pressed)),
      button("Save text", () => download(`${tour.name}.txt`, "text/plain", toursText([tour]))),
      button("Save picture", () =>
        download(`${tour.name}.svg`, "image/svg+xml", pictureFile(tour))),
    ),
  );
}

/** @param {Group} group @param {View} view */
function groupOfCards(group, view) {
  if (group.length === 1) return card(group[0], view);
  return html(
    "section",
    { class: "several" },
    html("h2", {}, `One path, ${group.length} numberings`),
    html("div", { class: "numberings" }, ...group.map((tour) => card(tour, view))),
  );
}

/** @param {Group[]} groups @param {View} view */
function showCards(groups, view) {
  const widths = groups.map(([tour]) => widthsOf(tour));
  const pictures = Math.max(0, ...widths.map(({ numbers, path }) => numbers.legible + path.legible));
  byId("cards").style.setProperty("--card", `max(20rem, ${pictures}px + 2rem)`);
  byId("cards").replaceChildren(...groups.map((group) => groupOfCards(group, view)));
  if (view.tour === "") return;
  for (const tour of toursNamed(view.tour)) {
    document.getElementById(tour.anchor)?.classList.add("linked");
  }
}
