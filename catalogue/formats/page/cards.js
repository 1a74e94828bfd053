// The card of a tour: its name, pictures, facts and buttons.

/** @param {string} label @param {(button: HTMLButtonElement) => void} act */
function button(label, act) {
  const made = html("button", { type: "button" }, label);
  made.addEventListener("click", () => act(made));
  return made;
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

/** @param {Tour} tour */
function factsParagraph(tour) {
  const figures = figuresOf(tour);
  return html("p", { class: "facts" },
    `${factsOf(tour, figures)}; `,
    html("a", { href: addressOfFamily(tour.family) }, figures.family),
    figures.unlike && `, ${figures.unlike}`);
}

/** @param {Tour} listed @param {View} view */
function card(listed, view) {
  const tour = asShown(listed, view);
  const marked = (view.order === "family" && likenessOf(tour).unlike) || [];
  const href = addressOf({ ...view, tour: tour.anchor });
  return html(
    "article",
    { id: tour.anchor, tabindex: -1 },
    html("h3", {}, html("a", { href }, tour.name), " ", html("span", {}, captionOf(tour))),
    html("div", { class: "forms" },
      frame(tour, "numbers", numbersPicture(tour)),
      frame(tour, "path", pathPicture(tour, marked))),
    html("p", { class: "sideways" }, "The board is wider than the screen: scroll it sideways."),
    factsParagraph(tour),
    html(
      "div",
      { class: "actions" },
      button("Copy", (pressed) => copyTour(tour, pressed)),
      button("Save text", () => download(`${tour.name}.txt`, "text/plain", toursText([tour]))),
      button("Save picture", () =>
        download(`${tour.name}.svg`, "image/svg+xml", pictureFile(tour, marked, labelOf(tour)))),
    ),
  );
}

/** @param {Group} group @param {View} view */
function groupOfCards({ members, heading }, view) {
  if (heading === "") return card(members[0], view);
  return html(
    "section",
    { class: "several" },
    html("h2", {}, heading),
    html("div", { class: "members" }, ...members.map((tour) => card(tour, view))),
  );
}

/** A phone shows no scroll bar, so a card says when a part of its board is out of sight. */
const widthWatcher = new ResizeObserver((changes) => {
  const areCut = changes.map(({ target }) => target.scrollWidth > target.clientWidth + 1);
  changes.forEach(({ target }, i) => target.classList.toggle("cut", areCut[i]));
});

/** @param {Group[]} groups @param {View} view */
function showCards(groups, view) {
  const widths = groups.map(({ members }) => widthsOf(members[0]));
  const pictures = Math.max(0, ...widths.map(({ numbers, path }) => numbers.legible + path.legible));
  byId("cards").style.setProperty("--card", `max(20rem, ${pictures}px + 2rem)`);
  byId("cards").replaceChildren(...groups.map((group) => groupOfCards(group, view)));
  widthWatcher.disconnect();
  for (const forms of document.querySelectorAll(".forms")) widthWatcher.observe(forms);
  if (view.tour === "") return;
  for (const tour of toursNamed(view.tour)) {
    document.getElementById(tour.anchor)?.classList.add("linked");
  }
}
