#include "library/tour_stream.h"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include "board/ends.h"
#include "catalogue/verifier.h"
#include "merge/unit_check.h"
#include "partition/ledger/measure.h"
#include "runner/search.h"

namespace mkt {
namespace {

/// Visits a tour of a unit with all that it stands for: one image for each image of the unit.
class ImageVisitor {
 public:
  ImageVisitor(const Ledger& ledger, const TourVisitor& visit)
      : ledger_(ledger), visit_(visit), group_(group_of(ledger.problem())) {}

  void operator()(int unit, const Tour& tour) {
    const Unit& root = ledger_.tree().units()[unit];
    if (root.weight == std::ssize(group_)) {
      for (const Symmetry& symmetry : group_) pass_on(symmetry.apply(tour));
      return;
    }
    // The unit is some of its own images, which its ends tell.
    const Ends ends{root.root.low.front(), root.root.high.front()};
    std::set<Ends> met;
    for (const Symmetry& symmetry : group_) {
      if (std::ssize(met) == root.weight) break;
      if (met.insert(image_of(ends, tour.board(), symmetry)).second) pass_on(symmetry.apply(tour));
    }
  }

  [[nodiscard]] std::uint64_t visited() const { return visited_; }

 private:
  void pass_on(const Tour& tour) {
    if (const auto faults = solution_faults(tour, ledger_.problem()); !faults.empty()) {
      throw std::logic_error("the search gave a grid that is no solution: " + join_faults(faults));
    }
    ++visited_;
    visit_(tour);
  }

  const Ledger& ledger_;
  const TourVisitor& visit_;
  std::vector<Symmetry> group_;
  std::uint64_t visited_ = 0;
};

void read_records_with_tours(const RunDirectory& directory,
                             const std::function<void(const Record&)>& visit) {
  read_journal(directory.journal(), [&](const Entry& entry, const LinePlace& /*place*/) {
    if (entry.kind() != Ledger::kRecordKind || !entry.has("tours")) return;
    if (!entry.text("tours").empty()) visit(directory.ledger().decode(entry));
  });
}

}  // namespace

StreamTotals stream_search(const Problem& problem, ProcessGroup& group, const Watch& watch,
                           const TourVisitor& visit) {
  const Ledger ledger(problem, tree_for(problem, {}, {}));
  const Tree& tree = ledger.tree();
  if (const auto faults = unit_faults(problem, tree.name(), tree.units()); !faults.empty()) {
    throw std::logic_error(faults.front());
  }
  const SearchOptions options{.count_only = !visit};
  leads_search(group, problem, options, watch);
  const Region whole = whole_tree(tree);
  const std::optional<Price> estimate = rough_estimate(ledger, whole, options, watch);
  if (!estimate) return {};

  StreamTotals tally;
  ImageVisitor visit_images(ledger, visit);
  std::vector<Stretch> finished;
  search_region(group, ledger, options, {whole, estimate->cpu_seconds}, watch,
                [&](Record& record, int /*mpi_rank*/) {
                  const int unit = record.stretch.unit;
                  finished.push_back(record.stretch);
                  tally.numbered +=
                      record.count * static_cast<std::uint64_t>(tree.units()[unit].weight);
                  if (!record.tours) return;
                  for (const Tour& tour : *record.tours) visit_images(unit, tour);
                });
  if (visit && visit_images.visited() != tally.numbered) {
    throw std::logic_error("the images of the tours do not add up to their count");
  }
  const Region covered(std::move(finished));
  tally.complete = covered == whole;
  tally.covered = std::min(share_of(tree, covered), kNearlyAll);
  return tally;
}

std::uint64_t stream_journal(const RunDirectory& directory, const TourVisitor& visit) {
  // Where records overlap they list the same tours, so the one that starts first speaks for them.
  std::map<Stretch, Stretch> own_part;
  read_records_with_tours(directory,
                          [&](const Record& record) { own_part[record.stretch] = record.stretch; });
  Stretch before{.unit = -1};
  for (auto& [stretch, own] : own_part) {
    if (own.unit == before.unit) own.from = std::max(own.from, before.to);
    if (!own.empty()) before = own;
  }

  const Ledger& ledger = directory.ledger();
  ImageVisitor visit_images(ledger, visit);
  read_records_with_tours(directory, [&](const Record& record) {
    const auto own = own_part.extract(record.stretch);
    if (!own || !record.tours) return;
    for (const Tour& tour : *record.tours) {
      const std::optional<Position> position = ledger.tree().locate(record.stretch.unit, tour);
      if (position && own.mapped().holds(*position)) visit_images(record.stretch.unit, tour);
    }
  });
  return visit_images.visited();
}

}  // namespace mkt
