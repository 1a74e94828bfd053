// The tours that the page holds.

/** @type {<Id extends keyof Elements>(id: Id) => Elements[Id]} */
const byId = (id) => /** @type {any} */ (document.getElementById(id));
/** @type {Holdings} */
const { properties, families, total } = JSON.parse(byId("holdings").text);
/** @type {Tour[]} */
const tours = JSON.parse(byId("tours").text);

// A file of tours may hold one class twice.
const uses = new Map();
tours.forEach((tour, index) => {
  uses.set(tour.name, (uses.get(tour.name) ?? 0) + 1);
  tour.anchor = uses.get(tour.name) === 1 ? tour.name : `${tour.name}.${uses.get(tour.name)}`;
  tour.family = families[index];
});

/** @param {Tour[]} some @param {"path" | "family"} key */
function groupedBy(some, key) {
  /** @type {Map<string | number, Tour[]>} */
  const groups = new Map();
  for (const tour of some) groups.get(tour[key])?.push(tour) ?? groups.set(tour[key], [tour]);
  return groups;
}
const wholePaths = groupedBy(tours, "path");
const wholeFamilies = groupedBy(tours, "family");
