// The filters and the paging. A control only changes the address; the page then shows the address.

const currentView = () => readAddress(location.hash).view;

/** @param {View} view @param {boolean} isNewStep Whether Back returns to the view before. */
function go(view, isNewStep = true) {
  history[isNewStep ? "pushState" : "replaceState"](null, "", addressOf(view));
  show();
}

const boxes = properties.map(({ name, label, meaning }) => {
  const box = html("input", { type: "checkbox", value: name });
  const count = html("output", { "aria-live": "off" });
  byId("where").append(html("label", { title: meaning }, box, label, " ", count));
  const total = tours.filter((tour) => tour.properties.includes(name)).length;
  if (total > 0) byId("terms").append(html("dt", {}, label), html("dd", {}, meaning));
  return { name, box, count, divides: total > 0 && total < tours.length };
});

/**
 * Each count is what choosing that property or code would leave.
 * @param {View} view
 */
function showFilters(view) {
  const chosen = chosenTours(view);
  for (const { name, box, count, divides } of boxes) {
    const left = chosen.filter((tour) => tour.properties.includes(name)).length;
    box.checked = view.where.includes(name);
    box.disabled = left === 0 && !box.checked;
    box.parentElement?.toggleAttribute("hidden", !divides && !box.checked);
    count.value = left.toLocaleString("en");
  }
  byId("where").hidden = boxes.every(({ box, divides }) => !divides && !box.checked);

  const ofAnyCode = chosenTours({ ...view, code: "" });
  byId("code").replaceChildren(new Option("all", ""));
  for (const code of codes) {
    const left = ofAnyCode.filter((tour) => tour.code === code).length;
    if (left > 0 || code === view.code) byId("code").add(new Option(`${code} (${left})`, code));
  }
  byId("code").value = view.code;
  byId("order").value = view.order;
  // Setting even the same text would move the caret.
  if (byId("find").value !== view.find) byId("find").value = view.find;

  const paths = counted(new Set(chosen.map((tour) => tour.path)).size, "path");
  byId("status").textContent =
    chosen.length === 0 ? "No tour matches" : `${counted(chosen.length, "tour")} on ${paths}`;
  byId("reset").hidden = view.where.length === 0 && view.code === "" && view.find === "";
  byId("downloads").hidden = chosen.length === 0;
}

/**
 * Fills a `nav`, and returns the function that sets it to a page.
 * @param {HTMLElement} nav
 */
function pager(nav) {
  const menu = html("select", { "aria-label": "Page" });
  /** @param {number} page */
  const turnTo = (page) => {
    go({ ...currentView(), tour: "", page });
    if (byId("chosen").getBoundingClientRect().top < 0) byId("chosen").scrollIntoView();
  };
  const first = button("First", () => turnTo(1));
  const previous = button("Previous", () => turnTo(Number(menu.value) - 1));
  const next = button("Next", () => turnTo(Number(menu.value) + 1));
  const last = button("Last", () => turnTo(menu.length));
  menu.addEventListener("change", () => turnTo(Number(menu.value)));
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
  showFilters(view);
  for (const setPager of pagers) setPager(view.page, pages.length);
  showCards(pages[view.page - 1], view);
  if (complaints.length > 0) byId("complaint").scrollIntoView({ block: "nearest" });
  else document.querySelector(".linked")?.scrollIntoView();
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
});
byId("save-text").addEventListener("click", () =>
  download("tours.txt", "text/plain", textFile(chosenTours(currentView()), currentView())));
byId("save-json").addEventListener("click", () =>
  download("tours.json", "application/json", jsonFile(chosenTours(currentView()), currentView())));
document.addEventListener("copy", copySelection);
window.addEventListener("hashchange", () => {
  isTyping = false;
  show();
});
show();
