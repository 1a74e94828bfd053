// The filters and the paging. A control only changes the address; the page then shows the address.

const currentView = () => readAddress(location.hash).view;

/**
 * The state of each step of the history that has been shown. A link that is followed has none.
 * @type {Visit}
 */
const VISITED = { leftFrom: "" };

/** @param {View} view @param {boolean} isNewStep Whether Back returns to the view before. */
function go(view, isNewStep = true) {
  history[isNewStep ? "pushState" : "replaceState"](VISITED, "", addressOf(view));
  show();
}

/** @param {Property} property */
function checkbox({ name, label, meaning }) {
  const box = html("input", { type: "checkbox", value: name });
  const count = html("output", { "aria-live": "off" });
  byId("where").append(html("label", { title: meaning }, box, label, " ", count));
  const having = toursLeftBy({ ...WHOLE, where: [name] }).length;
  return { name, box, count, divides: having > 0 && having < tours.length };
}
const boxes = properties.map(checkbox);
const orders = [...byId("order").options];

for (const { name, label, meaning } of properties) {
  if (!tours.some((tour) => tour.properties.includes(name))) continue;
  byId("terms").append(html("dt", {}, label), html("dd", {}, meaning));
}

/** Links to the families of several tours, the largest first. */
function listFamilies() {
  const several = [...wholeFamilies.values()].filter((family) => family.length > 1);
  byId("families").hidden = several.length === 0;
  byId("families").append(
    html("summary", {}, `${counted(several.length, "family", "families")} of several tours`),
    html("ul", {}, ...several.sort((a, b) => b.length - a.length).map(([{ family }, ...rest]) =>
      html("li", {},
        html("a", { href: addressOfFamily(family) }, `family ${family}`),
        ` (${figure(1 + rest.length)})`))));
}
listFamilies();

/** @param {Tour[]} chosen @param {View} view */
function showStatus(chosen, view) {
  const paths = counted(groupedBy(chosen, "path").size, "path");
  const families = counted(groupedBy(chosen, "family").size, "family", "families");
  byId("status").textContent = chosen.length === 0
    ? "No tour matches"
    : `${counted(chosen.length, "tour")} on ${paths}, in ${families}`;

  const filter = filterText(view);
  const source = tours.length < total
    ? `the first ${figure(tours.length)} of ${figure(total)}`
    : figure(total);
  byId("filter").textContent = `Chosen from ${source} by: ${filter}`;
  byId("filter").hidden = byId("reset").hidden = filter === "";
  byId("downloads").hidden = chosen.length === 0;
}

/**
 * Each count is what choosing that property or code would leave.
 * @param {Tour[]} chosen @param {View} view
 */
function showFilters(chosen, view) {
  // A word such as not-cyclic gets its box when a link first has it.
  for (const word of view.where) {
    if (boxes.some(({ name }) => name === word)) continue;
    boxes.push(checkbox({ name: word, label: word, meaning: "From the link." }));
  }
  for (const { name, box, count, divides } of boxes) {
    const left = chosen.filter(conditionOf(name) ?? Boolean).length;
    box.checked = view.where.includes(name);
    box.disabled = left === 0 && !box.checked;
    box.parentElement?.toggleAttribute("hidden", !divides && !box.checked);
    count.value = figure(left);
  }
  byId("where").hidden = boxes.every(({ box, divides }) => !divides && !box.checked);

  const ofAnyCode = toursLeftBy({ ...view, code: "" });
  byId("code").replaceChildren(new Option("all", ""));
  for (const code of codes) {
    const left = ofAnyCode.filter((tour) => tour.code === code).length;
    if (left > 0 || code === view.code) byId("code").add(new Option(`${code} (${left})`, code));
  }
  byId("code").value = view.code;
  // An order in which all the tours are equal is not offered.
  byId("order").replaceChildren(...orders.filter(({ value }) =>
    value === WHOLE.order || value === view.order ||
    value === "family" || tours.some((tour) => ORDERS[value](tour, tours[0]) !== 0)));
  byId("order").value = view.order;
  // Setting even the same text would move the caret.
  if (byId("find").value !== view.find) byId("find").value = view.find;
}

/**
 * Fills a `nav`, and returns the function that sets it to a page.
 * @param {HTMLElement} nav
 */
function pager(nav) {
  const menu = html("select", { "aria-label": "Page" });
  /** @param {number} page @param {Element} control */
  const turnTo = (page, control) => {
    go({ ...currentView(), tour: "", page });
    if (byId("chosen").getBoundingClientRect().top < 0) byId("chosen").scrollIntoView();
    // The new page is read from its top, so the keyboard goes on from the controls there.
    const above = byId("pages-above");
    const twin = above.children[[...nav.children].indexOf(control)];
    const target = twin.matches(":disabled") ? above.querySelector("select") : twin;
    if (target instanceof HTMLElement) target.focus();
  };
  const first = button("First", (pressed) => turnTo(1, pressed));
  const previous = button("Previous", (pressed) => turnTo(Number(menu.value) - 1, pressed));
  const next = button("Next", (pressed) => turnTo(Number(menu.value) + 1, pressed));
  const last = button("Last", (pressed) => turnTo(menu.length, pressed));
  menu.addEventListener("change", () => turnTo(Number(menu.value), menu));
  nav.append(first, previous, menu, next, last);

  return (/** @type {number} */ page, /** @type {number} */ count) => {
    nav.hidden = count === 1;
    menu.replaceChildren(
      ...Array.from({ length: count }, (_, i) => new Option(`${i + 1} of ${count}`, `${i + 1}`)));
    menu.value = `${page}`;
    first.disabled = previous.disabled = page === 1;
    next.disabled = last.disabled = page === count;
  };
}
const pagers = [pager(byId("pages-above")), pager(byId("pages-below"))];

function show() {
  const { view, complaints } = readAddress(location.hash);
  const pages = pagesOf(view);
  byId("complaint").textContent = complaints.join(" ");
  byId("browser").hidden = byId("help").hidden = tours.length === 0;
  const chosen = chosenTours(view);
  showFilters(chosen, view);
  showStatus(chosen, view);
  for (const setPager of pagers) setPager(view.page, pages.length);
  showCards(pages[view.page - 1], view);
}

/** @param {HTMLElement} target */
function goTo(target) {
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

/** Shows the address, and brings what it asks for into sight, with the keyboard's focus. */
function followLink() {
  history.replaceState(VISITED, "");
  show();
  const linked = document.querySelector(".linked");
  const { top } = byId("cards").getBoundingClientRect();
  if (byId("complaint").textContent !== "") {
    byId("complaint").scrollIntoView({ block: "nearest" });
  } else if (linked instanceof HTMLElement) {
    goTo(linked);
  } else if (addressOf(currentView()) !== "#") {
    if (top < 0 || top > 0.75 * innerHeight) byId("chosen").scrollIntoView();
    byId("chosen").focus({ preventScroll: true });
  }
}

/**
 * After Back or Forward the browser keeps the place and the focus. But the cards are made anew, so
 * a reader who left by a card's link is taken to that card.
 * @param {Visit} visit
 */
function comeBack({ leftFrom }) {
  show();
  const card = leftFrom === "" ? null : document.getElementById(leftFrom);
  if (card) goTo(card);
}

/** The letters of one search make one step for Back. */
let isTyping = false;

byId("controls").addEventListener("input", (event) => {
  const wasTyping = isTyping;
  isTyping = event.target === byId("find");
  const where = boxes.filter(({ box }) => box.checked).map(({ name }) => name);
  const [code, find, order] = [byId("code").value, byId("find").value, byId("order").value];
  go({ ...WHOLE, where, code, find, order }, !(wasTyping && isTyping));
});
byId("find").addEventListener("change", () => (isTyping = false));
byId("controls").addEventListener("submit", (event) => event.preventDefault());
byId("reset").addEventListener("click", (event) => {
  event.preventDefault();
  go({ ...WHOLE, order: currentView().order });
  byId("chosen").focus();
});
byId("save-text").addEventListener("click", () =>
  download("tours.txt", "text/plain", textFile(chosenTours(currentView()), currentView())));
byId("save-json").addEventListener("click", () =>
  download("tours.json", "application/json", jsonFile(chosenTours(currentView()), currentView())));
document.addEventListener("copy", (event) => copySelection(event, currentView()));
byId("cards").addEventListener("click", ({ target }) => {
  const card = target instanceof HTMLAnchorElement ? target.closest("article") : null;
  if (card) history.replaceState({ leftFrom: card.id }, "");
});
window.addEventListener("hashchange", () => {
  isTyping = false;
  if (history.state === null) followLink();
  else comeBack(history.state);
});
followLink();
