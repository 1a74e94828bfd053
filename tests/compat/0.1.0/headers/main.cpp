// Includes the 18 headers that release 0.1.0 installed, and uses something of each.
#include <iostream>

#include "board/board.h"
#include "board/error.h"
#include "board/grid_reader.h"
#include "board/grid_writer.h"
#include "board/prefix.h"
#include "board/problem.h"
#include "board/quartes.h"
#include "board/symmetry.h"
#include "board/theory.h"
#include "board/tour.h"
#include "board/turn.h"
#include "enumerator/searcher.h"
#include "merge/catalogue.h"
#include "merge/classification.h"
#include "merge/names.h"
#include "merge/orientation.h"
#include "merge/tour_set.h"
#include "merge/verifier.h"

int main() {
  const mkt::Problem problem{.board = mkt::Board::parse("3x4"), .sums = {false, false}};
  const std::vector<mkt::Symmetry> group = mkt::group_of(problem);
  const mkt::FoundTour found = mkt::read_tours("1 4 7 10\n12 9 2 5\n3 6 11 8\n").at(0);
  const mkt::Tour& tour = found.grid;

  std::cout << mkt::format_grid(mkt::orient(tour, group, mkt::Orientation::kFrenicle))
            << mkt::class_name(tour) << ' ' << mkt::name_of(mkt::classify(tour).kind) << '\n'
            << mkt::solves(tour, problem) << mkt::has_symmetry(tour, mkt::Turn::kHalf)
            << mkt::is_built_from(tour, mkt::Quartes::kRegular) << '\n'
            << mkt::tour_faults(tour).size() << ' ' << mkt::solution_faults(tour, problem).size()
            << ' ' << mkt::rule_out({.board = {10, 10}}).has_value() << '\n';

  mkt::Catalogue catalogue(problem);
  mkt::TourSet forms(problem.board);
  const mkt::Prefix ends{.low = {tour.path().front()}, .high = {tour.path().back()}};
  const mkt::BatchResult batch =
      mkt::make_searcher(problem, {.reference = true})->search({&ends, 1}, 1000);
  for (const mkt::Tour& each : batch.finished.at(0).tours) {
    catalogue.add(each);
    forms.insert(mkt::arithmetic_form(each, group));
  }
  const mkt::ClassCounts& counts = catalogue.counts();
  std::cout << counts.numbered << ' ' << counts.arithmetic << ' ' << counts.geometric << ' '
            << catalogue.classes().size() << ' ' << forms.size() << '\n';

  try {
    mkt::Board::parse("wide");
  } catch (const mkt::InputError&) {
    std::cout << "refused\n";
  }
}
