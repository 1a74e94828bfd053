#include "runner/audit_plan.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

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

std::vector<const EngineRow*> kernels_for(const Ledger& ledger) {
  std::vector<const EngineRow*> rows =
      engines_for(ledger.problem(), {.tree = ledger.tree().name()});
  std::erase_if(rows, [](const EngineRow* row) { return row->kernel == Kernel::kReference; });
  return rows;
}

std::vector<std::string> usual_audit_ways(const Ledger& ledger) {
  std::vector<std::string> ways{std::string(kMirroredWay)};
  if (kernels_for(ledger).size() > 1) ways.emplace_back(kOtherKernelWay);
  ways.emplace_back(kReferenceWay);
  return ways;
}

std::vector<std::string> audit_ways(const Ledger& ledger) {
  std::vector<std::string> ways = usual_audit_ways(ledger);
  if (ledger.tree().name() != kEndsTree) return ways;  // the rules are the interval kernel's
  SearchOptions options{.kernel = Kernel::kIntervals, .tree = ledger.tree().name()};
  const std::string usual = make_searcher(ledger.problem(), options)->name();
  for (const std::string& rule : rule_names()) {
    options.without = {rule};
    if (make_searcher(ledger.problem(), options)->name() == usual) continue;
    ways.push_back(std::string(kWithout) + rule);
  }
  return ways;
}

std::unique_ptr<Searcher> make_audit_searcher(const Problem& problem, std::string_view method,
                                              SearchOptions options) {
  for (const EngineRow* row : engines_for(problem, options)) {
    if (method == kMirroredWay && row->make_mirrored != nullptr) {
      EngineRow mirror = *row;
      mirror.name = kMirroredWay;
      mirror.make = row->make_mirrored;
      return make_searcher(problem, options, mirror);
    }
    if (row->name != method) continue;
    options.kernel = row->kernel;
    return make_searcher(problem, options, *row);
  }
  // The mirror must finish, and under a symmetry only the run's own engine is fast enough for that.
  const bool must_be_fastest = method == kMirroredWay && problem.symmetry != Turn::kNone;
  options.kernel = must_be_fastest ? Kernel::kTuned : Kernel::kIntervals;
  if (method == kMirroredWay) return std::make_unique<MirroredSearcher>(problem, options);
  options.without.emplace_back(method.substr(kWithout.size()));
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
