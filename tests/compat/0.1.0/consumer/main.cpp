// Prints one tour of each class of the 4x6 tours with magic ranks.
#include <cstdio>
#include <limits>
#include <vector>

#include "board/grid_writer.h"
#include "enumerator/searcher.h"
#include "merge/catalogue.h"
#include "merge/names.h"

int main() {
  const mkt::Problem problem{.board = {4, 6}, .sums = {.ranks = true, .files = false}};
  std::vector<mkt::Prefix> ends;
  for (const mkt::Cell first : problem.board.cells()) {
    for (const mkt::Cell last : problem.board.cells()) {
      if (first != last) ends.push_back({.low = {first}, .high = {last}});
    }
  }
  const auto budget = std::numeric_limits<int>::max();
  const mkt::BatchResult batch = mkt::make_searcher(problem)->search(ends, budget);

  mkt::Catalogue catalogue(problem);
  for (const mkt::PrefixResult& result : batch.finished) {
    for (const mkt::Tour& tour : result.tours) {
      if (!catalogue.add(tour)) continue;
      std::printf("# %s\n%s\n", mkt::class_name(tour).c_str(), mkt::format_grid(tour).c_str());
    }
  }
}
