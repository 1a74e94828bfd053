#include "partition/schedule/mirror.h"

#include <algorithm>
#include <utility>

namespace mkt {
namespace {

/// It is its own inverse.
constexpr Symmetry kMirror{.flips_columns = true, .reverses = true};

class MirroredSearcher final : public Searcher {
 public:
  MirroredSearcher(const Problem& problem, const SearchOptions& options)
      : board_(problem.board), inner_(make_searcher(image_of(problem, kMirror), options)) {}

  BatchResult search(std::span<const Prefix> prefixes, std::uint64_t node_budget) override {
    std::vector<Prefix> images(prefixes.begin(), prefixes.end());
    for (Prefix& image : images) {
      std::swap(image.low, image.high);
      for (Cell& cell : image.low) cell = kMirror.apply(board_, cell);
      for (Cell& cell : image.high) cell = kMirror.apply(board_, cell);
    }
    BatchResult batch = inner_->search(images, node_budget);
    for (PrefixResult& result : batch.finished) {
      for (Tour& tour : result.tours) tour = kMirror.apply(tour);
      std::sort(result.tours.begin(), result.tours.end());
    }
    return batch;
  }

  [[nodiscard]] std::string name() const override { return inner_->name() + "-mirrored"; }
  [[nodiscard]] double worthwhile_seconds() const override { return inner_->worthwhile_seconds(); }

 private:
  Board board_;
  std::unique_ptr<Searcher> inner_;
};

}  // namespace

std::unique_ptr<Searcher> make_mirrored_searcher(const Problem& problem,
                                                 const SearchOptions& options) {
  return std::make_unique<MirroredSearcher>(problem, options);
}

}  // namespace mkt
