// How a tour differs from the first of its family. Each class is listed in an orientation of its
// own, so two near copies may stand as mirror images, and look unrelated until one is turned.

/** @param {Tour} tour @returns {Tour} */
const transposed = (tour) => ({
  ...tour,
  grid: tour.grid[0].map((_, x) => tour.grid.map((row) => row[x])),
  rank_sums: tour.file_sums,
  file_sums: tour.rank_sums,
});

/** @param {Tour} tour @returns {Tour} */
const upsideDown = (tour) => ({
  ...tour,
  grid: [...tour.grid].reverse(),
  rank_sums: [...tour.rank_sums].reverse(),
  diagonal_sums: [...tour.diagonal_sums].reverse(),
});

/**
 * Two reflections in turn make all eight rotations and reflections. The tour itself comes first.
 * @param {Tour} tour
 */
function imagesOf(tour) {
  const images = [tour];
  while (images.length < 8) {
    const reflect = images.length % 2 === 1 ? upsideDown : transposed;
    images.push(reflect(images[images.length - 1]));
  }
  return images;
}

/**
 * The moves of a tour that another on the same board lacks, each by the number that it leaves.
 * @param {Tour} tour @param {Tour} other
 */
function movesUnlike(tour, other) {
  /** @type {number[]} By each number of the tour, the other's on that cell. */
  const beneath = new Array(sizeOf(tour) + 1);
  tour.grid.forEach((row, y) => row.forEach((number, x) => (beneath[number] = other.grid[y][x])));
  const unlike = [];
  for (let number = 1; number < sizeOf(tour); ++number) {
    if (Math.abs(beneath[number] - beneath[number + 1]) !== 1) unlike.push(number);
  }
  return unlike;
}

/**
 * The tour, turned so that it shares most moves with the first of its family.
 * @param {Tour} tour @returns {Likeness}
 */
function likenessOf(tour) {
  const first = wholeFamilies.get(tour.family)?.[0] ?? tour;
  if (first.anchor === tour.anchor) return { tour, unlike: null };
  return imagesOf(tour)
    .filter(({ grid }) => grid.length === first.grid.length)
    .map((image) => ({ tour: image, unlike: movesUnlike(image, first) }))
    .reduce((best, next) => (next.unlike.length < best.unlike.length ? next : best));
}

/**
 * The tour as its card shows it: turned only where its family stands together.
 * @param {Tour} tour @param {View} view
 */
const asShown = (tour, view) => (view.order === "family" ? likenessOf(tour).tour : tour);
