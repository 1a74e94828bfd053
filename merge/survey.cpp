#include "merge/survey.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "catalogue/verifier.h"
#include "merge/unit_check.h"
#include "partition/ledger/measure.h"
#include "support/error.h"

namespace mkt {
namespace {

std::uint64_t hash_tour(const Tour& tour) {
  return hash_text(std::string(tour.numbers().begin(), tour.numbers().end()));
}

void require_solution(const Tour& tour, const Problem& problem) {
  const std::vector<std::string> faults = solution_faults(tour, problem);
  if (!faults.empty()) throw InputError("a recorded tour is no solution: " + join_faults(faults));
}

}  // namespace

void Cost::add(const Record& record) {
  nodes += record.nodes;
  dropped_nodes += record.dropped_nodes;
  cpu_seconds += record.cpu_seconds;
}

Evidence::Evidence(const Ledger& ledger)
    : ledger_(ledger), survey_(ledger.problem()), claims_(ledger.tree().units().size()) {
  survey_.units.resize(claims_.size());
  survey_.faults = unit_faults(ledger.problem(), ledger.tree().units());
}

void Evidence::read(const std::filesystem::path& journal) {
  const auto visit = [&](const Entry& entry, const LinePlace& place) {
    if (!checksums_.insert(entry.checksum()).second) return;
    try {
      if (entry.kind() == "start") add_start(entry);
      if (entry.kind() == Ledger::kLooseKind) add_loose(entry);
      if (entry.kind() == Ledger::kRecordKind) add_record(entry, place);
    } catch (const InputError& error) {
      survey_.faults.push_back(fmt::format("{}: {}", place.text(), error.what()));
    }
  };
  for (LinePlace& place : read_journal(journal, visit)) survey_.damaged.push_back(std::move(place));
}

void Evidence::add_start(const Entry& entry) {
  if (entry.text("problem") != ledger_.id()) throw InputError("a start is of another problem");
  Selection selection = Selection::of_start(entry);
  for (std::string& name : selection.units) {
    name = ledger_.tree().units()[ledger_.tree().find_unit(name)].name;
  }
  survey_.selections.insert(std::move(selection));
  survey_.starts.push_back(entry);
}

void Evidence::add_loose(const Entry& entry) {
  for (Tour& tour : ledger_.decode_loose(entry)) {
    require_solution(tour, ledger_.problem());
    loose_.push_back(std::move(tour));
  }
}

void Evidence::add_record(const Entry& entry, const LinePlace& place) {
  const Record record = ledger_.decode(entry);
  ++survey_.records;
  survey_.cost.add(record);
  survey_.units[record.stretch.unit].cost.add(record);

  Claim claim = check(record);
  claim.source = place.text();
  claim.nodes = record.kept_nodes();
  claims_[record.stretch.unit].push_back(std::move(claim));
  if (!record.tours) return;
  for (const Tour& tour : *record.tours) survey_.catalogue.add(tour);
}

Claim Evidence::check(const Record& record) const {
  Claim claim{record.stretch, record.count};
  if (!record.tours) return claim;
  if (record.tours->size() != record.count) {
    throw InputError(fmt::format("the record counts {} tours, but lists {}", record.count,
                                 record.tours->size()));
  }
  std::vector<Sighting>& sightings = claim.tours.emplace();
  sightings.reserve(record.count);
  for (const Tour& tour : *record.tours) {
    require_solution(tour, ledger_.problem());
    std::optional<Position> position = ledger_.tree().locate(record.stretch.unit, tour);
    if (!position || !record.stretch.holds(*position)) {
      throw InputError("a recorded tour lies outside its record's stretch");
    }
    sightings.push_back({std::move(*position), hash_tour(tour)});
  }
  std::ranges::sort(sightings, {}, &Sighting::hash);
  if (std::ranges::adjacent_find(sightings, {}, &Sighting::hash) != sightings.end()) {
    throw InputError("the record lists a tour twice");
  }
  return claim;
}

Survey Evidence::survey(bool use_counts) && {
  cover(use_counts);
  count_classes();
  return std::move(survey_);
}

void Evidence::cover(bool use_counts) {
  const Tree& tree = ledger_.tree();
  std::vector<Stretch> gaps;
  for (int i = 0; i < std::ssize(claims_); ++i) {
    const Unit& unit = tree.units()[i];
    const UnitCoverage coverage = cover_unit(i, std::exchange(claims_[i], {}), use_counts);
    gaps.insert(gaps.end(), coverage.gaps.begin(), coverage.gaps.end());
    survey_.units[i].tours = coverage.count;
    survey_.units[i].complete = coverage.gaps.empty();
    survey_.numbered += coverage.count * static_cast<std::uint64_t>(unit.weight);
    survey_.only_counted |= coverage.only_counted;
    survey_.repeats += coverage.repeats;
    survey_.faults.insert(survey_.faults.end(), coverage.conflicts.begin(),
                          coverage.conflicts.end());
  }
  survey_.gaps = Region(std::move(gaps));
  const double done = share_of(tree, whole_tree(tree).without(survey_.gaps));
  survey_.covered = survey_.gaps.empty() ? 1 : std::min(done, kNearlyAll);

  std::vector<Stretch> asked;
  for (const Selection& selection : survey_.selections) {
    if (survey_.gaps.empty()) break;
    const Region open = selection.region(ledger_).intersected(survey_.gaps);
    asked.insert(asked.end(), open.stretches().begin(), open.stretches().end());
  }
  survey_.asked_gaps = survey_.selections.empty() ? survey_.gaps : Region(std::move(asked));
}

void Evidence::count_classes() {
  // A unit that is its own image holds each of its classes more than once.
  const std::uint64_t in_classes = survey_.catalogue.counts().numbered;
  if (survey_.complete() && !survey_.only_counted && in_classes != survey_.numbered) {
    survey_.faults.push_back(
        fmt::format("the units count {} tours, but their classes hold {}: an image is missing",
                    survey_.numbered, in_classes));
  }

  for (const Tour& tour : loose_) survey_.catalogue.add(tour);
  const std::uint64_t further = survey_.catalogue.counts().numbered - in_classes;
  if (further == 0 || survey_.only_counted) return;
  if (survey_.gaps.empty()) {
    survey_.faults.emplace_back("a file gave a solution that the complete search did not find");
  }
  survey_.numbered += further;
}

Survey survey_journal(const Ledger& ledger, const std::filesystem::path& journal, bool use_counts) {
  Evidence evidence(ledger);
  evidence.read(journal);
  return std::move(evidence).survey(use_counts);
}

std::optional<double> cpu_seconds_left(const Tree& tree, const Survey& survey) {
  if (survey.asked_gaps.empty()) return 0.0;
  if (survey.covered <= 0) return std::nullopt;
  return survey.cost.cpu_seconds * share_of(tree, survey.asked_gaps) / survey.covered;
}

void settle_by_theory(Survey& survey, const Impossibility& proof) {
  if (survey.numbered > 0) survey.faults.emplace_back("tours are recorded that theory rules out");
  survey.impossible = proof;
  survey.gaps = {};
  survey.asked_gaps = {};
  survey.covered = 1;
}

}  // namespace mkt
