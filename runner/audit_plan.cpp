#include "runner/audit_plan.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "enumerator/engines.h"
#include "support/random.h"

namespace mkt {
namespace {

constexpr std::string_view kWithout = "without-";

/// It is its own inverse.
constexpr Symmetry kMirror{.flips_columns = true, .reverses = true};

/// Searches each prefix's image: mirrored from left to right, with the numbering reversed. The
/// kernel then meets other cells, lines and numbers, in another order.
class MirroredSearcher final : public Searcher {
 public:
  MirroredSearcher(const Problem& problem, const SearchOptions& options)
      : board_(problem.board), inner_(make_searcher(image_of(problem, kMirror), options)) {}

  BatchResult search(std::span<const Prefix> prefixes, std::uint64_t node_budget) override {
    std::vector<Prefix> images;
    for (const Prefix& prefix : prefixes) images.push_back(mirrored(prefix));
    BatchResult batch = inner_->search(images, node_budget);
    for (PrefixResult& result : batch.finished) {
      for (Tour& tour : result.tours) tour = kMirror.apply(tour);
      std::sort(result.tours.begin(), result.tours.end());
    }
    return batch;
  }

  std::optional<double> forecast(const Prefix& prefix) override {
    return inner_->forecast(mirrored(prefix));
  }

  [[nodiscard]] std::string name() const override { return inner_->name() + "-mirrored"; }
  [[nodiscard]] double worthwhile_seconds() const override { return inner_->worthwhile_seconds(); }

 private:
  [[nodiscard]] Prefix mirrored(Prefix prefix) const {
    std::swap(prefix.low, prefix.high);
    for (Cell& cell : prefix.low) cell = kMirror.apply(board_, cell);
    for (Cell& cell : prefix.high) cell = kMirror.apply(board_, cell);
    return prefix;
  }

  Board board_;
  std::unique_ptr<Searcher> inner_;
};

}  // namespace

std::vector<std::string> audit_ways(const Problem& problem) {
  std::vector<std::string> ways{std::string(kMirroredWay), std::string(kReferenceWay)};
  if (engines_for(problem, {}).front()->kernel == Kernel::kWeights)
    ways.emplace_back(kOtherKernelWay);
  const std::string usual = make_searcher(problem, {.kernel = Kernel::kIntervals})->name();
  for (const std::string& rule : rule_names()) {
    if (make_searcher(problem, {.without = {rule}})->name() == usual) continue;
    ways.push_back(std::string(kWithout) + rule);
  }
  return ways;
}

std::unique_ptr<Searcher> make_audit_searcher(const Problem& problem, std::string_view method,
                                              SearchOptions options) {
  options.kernel = method == kWeightsMethod ? Kernel::kWeights : Kernel::kIntervals;
  if (method == kMirroredWay) return std::make_unique<MirroredSearcher>(problem, options);
  if (method == kReferenceWay) {
    return make_searcher(problem, {.count_only = options.count_only, .kernel = Kernel::kReference});
  }
  if (method.starts_with(kWithout)) options.without.emplace_back(method.substr(kWithout.size()));
  return make_searcher(problem, options);
}

// The cuts keep every record's ends, so that a mere count can be compared too.
std::vector<Stretch> sample_records(std::vector<Stretch> records, double share,
                                    std::uint64_t seed) {
  std::set<std::pair<int, Position>> cuts;
  for (const Stretch& record : records) {
    cuts.emplace(record.unit, record.from);
    cuts.emplace(record.unit, record.to);
  }
  std::sort(records.begin(), records.end());
  Random random(seed);
  random.shuffle(records);
  records.resize(static_cast<std::size_t>(std::ceil(share * static_cast<double>(records.size()))));

  std::vector<Stretch> work;
  std::set<Stretch> taken;
  for (const Stretch& record : records) {
    for (auto cut = cuts.find({record.unit, record.from}); cut->second != record.to; ++cut) {
      const Stretch piece{record.unit, cut->second, std::next(cut)->second};
      if (taken.insert(piece).second) work.push_back(piece);
    }
  }
  return work;
}

}  // namespace mkt
