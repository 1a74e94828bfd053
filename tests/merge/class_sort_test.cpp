#include "catalogue/class_sort.h"

#include <gtest/gtest.h>

#include <set>

#include "tests/support/tours.h"

namespace mkt::test {
namespace {

std::vector<Problem> problems() {
  Problem closed = any_tour(Board(3, 10));
  closed.closed = true;
  Problem with_given = any_tour(Board(5, 5));
  with_given.givens = {{cell_at(0), 1}};
  Problem closed_with_given = closed;
  closed_with_given.givens = {{cell_at(0), 3}};
  return {any_tour(Board(1, 1)), any_tour(Board(3, 4)), any_tour(Board(5, 5)), closed, with_given,
          closed_with_given};
}

TEST(ClassSort, AgreesWithTheDefinitionsHoweverLittleMemoryItHas) {
  for (const Problem& problem : problems()) {
    const std::vector<Tour> tours = all_solutions(problem);
    ASSERT_FALSE(tours.empty());
    const std::vector<Symmetry> group = group_of(problem);
    std::set<Tour> classes;
    std::set<Tour> paths;
    for (const Tour& tour : tours) {
      classes.insert(arithmetic_form(tour, group));
      paths.insert(geometric_form(tour, group));
    }
    for (const std::size_t memory : {40, 1000, 1 << 20}) {
      ClassSort sort(problem, memory);
      for (const Tour& tour : tours) {
        sort.add(tour);
        if (tour == tours[tours.size() / 2]) sort.totals();
      }
      const ClassCounts& counts = sort.totals().counts;
      EXPECT_EQ(counts.numbered, tours.size());
      EXPECT_EQ(counts.arithmetic, classes.size());
      EXPECT_EQ(counts.geometric, paths.size());
      std::vector<Tour> listed;
      sort.for_each([&](const Tour& tour) { listed.push_back(tour); });
      EXPECT_TRUE(listed == std::vector(classes.begin(), classes.end()));
    }
  }
}

TEST(ClassSort, KnowsWhichClassesOnlyFilesGave) {
  const Tour& tour = published_on(Board(12, 12));
  ClassSort sort({.board = tour.board()});
  sort.add(tour, ClassSort::Origin::kFile);
  EXPECT_EQ(sort.totals().from_files.total(), 16U);
  sort.add(Symmetry{.reverses = true}.apply(tour));
  EXPECT_EQ(sort.totals().from_files.total(), 0U);
  EXPECT_EQ(sort.totals().counts, (ClassCounts{16, 1, 1, 1}));
}

}  // namespace
}  // namespace mkt::test
