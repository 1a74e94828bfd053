#include "merge/evidence.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/line_sums.h"
#include "catalogue/verifier.h"
#include "merge/coverage.h"
#include "merge/unit_check.h"
#include "partition/ledger/measure.h"
#include "support/error.h"

namespace mkt {
namespace {

namespace fs = std::filesystem;

std::uint64_t hash_tour(const Tour& tour) {
  return hash_text(std::string(tour.numbers().begin(), tour.numbers().end()));
}

void require_solution(const Tour& tour, const Problem& problem) {
  const std::vector<std::string> faults = solution_faults(tour, problem);
  if (!faults.empty()) throw InputError("a recorded tour is no solution: " + join_faults(faults));
}

/// Throws InputError unless the record lists as many solutions as it counts, all in its stretch.
std::vector<Sighting> checked_tours(const Ledger& ledger, const Record& record) {
  if (!record.tours) return {};
  if (record.tours->size() != record.count) {
    throw InputError(fmt::format("the record counts {} tours, but lists {}", record.count,
                                 record.tours->size()));
  }
  std::vector<Sighting> sightings;
  std::unordered_set<std::uint64_t> hashes(record.count);
  sightings.reserve(record.count);
  for (const Tour& tour : *record.tours) {
    require_solution(tour, ledger.problem());
    std::optional<Position> position = ledger.tree().locate(record.stretch.unit, tour);
    if (!position || !record.stretch.holds(*position)) {
      throw InputError("a recorded tour lies outside its record's stretch");
    }
    sightings.push_back({std::move(*position), hash_tour(tour), kind_of(tour)});
    if (!hashes.insert(sightings.back().hash).second) {
      throw InputError("the record lists a tour twice");
    }
  }
  return sightings;
}

class SegmentSource final : public ClaimSource {
 public:
  SegmentSource(const Ledger& ledger, const fs::path& file) : ledger_(ledger), file_(file) {}

  [[nodiscard]] std::string name() const override { return file_; }

  [[nodiscard]] std::vector<Sighting> tours_at(std::uint64_t line,
                                               std::uint64_t offset) const override {
    return checked_tours(ledger_, ledger_.decode(read_entry_at({file_, line, offset})));
  }

 private:
  const Ledger& ledger_;
  std::string file_;
};

/// A kernel's name without its vector target, which changes its speed but little.
std::string method_of(std::string_view kernel) {
  const std::size_t target = std::min(kernel.find('/'), kernel.size());
  const std::size_t rules = std::min(kernel.find("/no-"), kernel.size());
  return std::string(kernel.substr(0, target)).append(kernel.substr(rules));
}

void count_classes(Survey& survey) {
  const auto& [counts, kinds_from_files] = survey.classes->totals();
  const std::uint64_t from_files = kinds_from_files.total();
  survey.counts = counts;
  // A unit that is its own image holds each of its classes more than once.
  const std::uint64_t searched = counts.numbered - from_files;
  if (survey.complete() && !survey.only_counted && searched != survey.numbered) {
    survey.faults.push_back(
        fmt::format("the units count {} tours, but their classes hold {}: an image is missing",
                    survey.numbered, searched));
  }
  if (from_files == 0 || survey.only_counted) return;
  if (survey.gaps.empty()) {
    survey.faults.emplace_back("a file gave a solution that the complete search did not find");
  }
  survey.numbered += from_files;
  survey.numbered_kinds.add(kinds_from_files);
}

}  // namespace

Evidence::Evidence(const Ledger& ledger, Classes classes)
    : ledger_(ledger), so_far_(ledger.problem()), claims_(ledger.tree().units().size()) {
  if (classes == Classes::kSorted) so_far_.classes = std::make_shared<ClassSort>(ledger.problem());
  so_far_.units.resize(claims_.size());
  so_far_.faults = unit_faults(ledger.problem(), ledger.tree().name(), ledger.tree().units());
}

void Evidence::read(const fs::path& journal) {
  for (const fs::path& file : segments_in(journal)) read_segment(file);
}

void Evidence::read_segment(const fs::path& file) {
  Segment& segment = segments_[file];
  if (!segment.source) segment = {{file, 1}, std::make_shared<SegmentSource>(ledger_, file)};
  const auto visit = [&](const Entry& entry, const LinePlace& place) {
    if (!lines_read_.insert(hash_text(entry.checksum())).second) return;
    try {
      if (entry.kind() == "start") add_start(entry);
      if (entry.kind() == Ledger::kRecordKind) add_record(entry, place, segment);
      if (entry.kind() == Ledger::kLooseKind) {
        for (const Tour& tour : ledger_.decode_loose(entry)) add_loose(tour);
      }
    } catch (const InputError& error) {
      so_far_.faults.push_back(fmt::format("{}: {}", place.text(), error.what()));
    }
  };
  for (LinePlace& place : read_entries_from(segment.next, visit)) {
    so_far_.damaged.push_back(std::move(place));
  }
}

bool Evidence::has_read(const Entry& entry) const {
  return lines_read_.contains(hash_text(entry.checksum()));
}

void Evidence::add_start(const Entry& entry) {
  if (entry.text("problem") != ledger_.id()) throw InputError("a start is of another problem");
  Selection selection = Selection::of_start(entry);
  for (std::string& name : selection.units) {
    name = ledger_.tree().units()[ledger_.tree().find_unit(name)].name;
  }
  so_far_.selections.insert(std::move(selection));
  so_far_.starts.push_back(entry);
}

void Evidence::add_loose(const Tour& tour) {
  require_solution(tour, ledger_.problem());
  if (so_far_.classes) so_far_.classes->add(tour, ClassSort::Origin::kFile);
}

void Evidence::add_record(const Entry& entry, const LinePlace& place, const Segment& segment) {
  const Record record = ledger_.decode(entry);
  ++so_far_.records;
  so_far_.cost.add(record);
  so_far_.units[record.stretch.unit].cost.add(record);

  const std::vector<Sighting> tours = checked_tours(ledger_, record);
  receipts_.add(record);
  latest_method_ = method_of(record.kernel);
  claims_[record.stretch.unit].push_back(
      {record.stretch, record.count, record.tours ? std::optional(digest_of(tours)) : std::nullopt,
       record.kept_nodes(), record.cpu_seconds, latest_method_, segment.source, place.line,
       place.offset, record.tours ? kinds_of(tours) : record.kinds});
  prices_.try_emplace(latest_method_, ledger_.tree()).first->second.add(record);
  if (!record.tours || !so_far_.classes) return;
  for (const Tour& tour : *record.tours) so_far_.classes->add(tour);
}

PriceGuide Evidence::prices_for(std::string_view kernel) const {
  const auto found = prices_.find(method_of(kernel));
  return found == prices_.end() ? PriceGuide(ledger_.tree()) : found->second;
}

Survey Evidence::survey(bool use_counts) const {
  Survey survey = so_far_;
  survey.certificates = receipts_.certificates();
  cover(survey, use_counts);
  weigh(survey);
  count_classes(survey);
  return survey;
}

void Evidence::cover(Survey& survey, bool use_counts) const {
  std::vector<Stretch> gaps;
  for (int i = 0; i < std::ssize(claims_); ++i) {
    const UnitCoverage coverage = cover_unit(i, claims_[i], use_counts);
    gaps.insert(gaps.end(), coverage.gaps.begin(), coverage.gaps.end());
    survey.units[i].tours = coverage.count;
    survey.units[i].complete = coverage.gaps.empty();
    const auto weight = static_cast<std::uint64_t>(ledger_.tree().units()[i].weight);
    survey.numbered += weight * coverage.count;
    survey.numbered_kinds.add(coverage.kinds, weight);
    survey.only_counted |= coverage.only_counted;
    survey.repeats += coverage.repeats;
    survey.faults.insert(survey.faults.end(), coverage.conflicts.begin(), coverage.conflicts.end());
  }
  survey.gaps = Region(std::move(gaps));
}

void Evidence::weigh(Survey& survey) const {
  if (survey.gaps.empty()) return survey.mark_finished();
  const Region whole = whole_tree(ledger_.tree());
  const Region asked = region_of(ledger_, survey.selections);
  survey.asked_gaps = asked.intersected(survey.gaps);
  survey.whole = outlook(whole, survey.gaps);
  survey.asked = asked == whole ? survey.whole : outlook(asked, survey.gaps);
}

// What is left will be searched as the latest work was, but any method may know the share.
Outlook Evidence::outlook(const Region& part, const Region& gaps) const {
  const Region open = part.intersected(gaps);
  if (open.empty()) return Outlook::finished();
  if (open == part) return {.covered = 0};
  const UnitShares done = unit_shares(ledger_.tree(), part.without(open));
  const UnitShares left = unit_shares(ledger_.tree(), open);
  Outlook outlook = prices_.at(latest_method_).outlook(done, left);
  for (const auto& [method, guide] : prices_) {
    if (!outlook.covered) outlook.covered = guide.outlook(done, left).covered;
  }
  return outlook;
}

}  // namespace mkt
