#include "runner/tree_sampler.h"

#include <cmath>
#include <utility>

#include "support/random.h"

namespace mkt {
namespace {

class TreeSampler final : public TourSampler {
 public:
  TreeSampler(const Tree& tree, std::vector<WeightedPrefix> roots,
              std::unique_ptr<Searcher> searcher)
      : tree_(tree), roots_(std::move(roots)), searcher_(std::move(searcher)) {}

  std::optional<TourSample> search_briefly() override {
    return search_whole(*searcher_, roots_, kMostNodes);
  }

  std::optional<TourSample> sample(int width, std::uint64_t seed,
                                   const std::function<bool()>& must_stop) override {
    Random random(seed);
    TourSample sample;
    double depths = 0;
    for (int i = 0; i < width && !roots_.empty(); ++i) {
      if (must_stop()) return std::nullopt;
      const Descent descent = descend(random, is_warm() ? kMostNodes : kNodesOfAPrefix);
      sample.numbered += descent.numbered / width;
      depths += descent.depth;
    }
    if (!is_warm()) depth_ = std::lround(depths / width);
    return sample;
  }

  [[nodiscard]] bool is_warm() const override { return depth_.has_value(); }

 private:
  /// The depth to search at is that where a prefix takes about so many.
  static constexpr std::uint64_t kNodesOfAPrefix = 100'000;
  /// Costly prefixes hold most of the tours, so few of them should be left to chance again.
  static constexpr std::uint64_t kMostNodes = 20'000'000;

  struct Descent {
    double numbered = 0;
    int depth = 0;
  };

  /// Goes down at random, to the first prefix from `depth_` on that is finished within the budget.
  Descent descend(Random& random, std::uint64_t budget) {
    WeightedPrefix drawn = roots_[random.below(std::ssize(roots_))];
    double weight = drawn.weight * static_cast<double>(roots_.size());
    while (true) {
      const auto depth = static_cast<int>(drawn.prefix.choices.size());
      if (depth >= depth_.value_or(0)) {
        const BatchResult batch = searcher_->search({&drawn.prefix, 1}, budget);
        if (!batch.finished.empty()) {
          return {weight * static_cast<double>(batch.finished.front().count), depth};
        }
      }
      std::vector<Prefix> children = tree_.children(drawn.prefix);
      weight *= static_cast<double>(children.size());
      drawn.prefix = std::move(children[random.below(std::ssize(children))]);
    }
  }

  const Tree& tree_;
  std::vector<WeightedPrefix> roots_;
  std::unique_ptr<Searcher> searcher_;
  std::optional<int> depth_;
};

}  // namespace

std::unique_ptr<TourSampler> make_tree_sampler(const Tree& tree, std::vector<WeightedPrefix> roots,
                                               std::unique_ptr<Searcher> searcher) {
  return std::make_unique<TreeSampler>(tree, std::move(roots), std::move(searcher));
}

}  // namespace mkt
