#include "enumerator/sampler/sampler.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <utility>

#include "enumerator/engines.h"
#include "enumerator/intervals/node.h"
#include "enumerator/sampler/guide.h"
#include "enumerator/sampler/thinning.h"
#include "enumerator/sampler/tuning.h"

namespace mkt {
namespace sampler {
namespace {

/// What the guide knows of a problem: some of what all its tours have in common. The searcher sees
/// to the rest. Under a symmetry a prefix is a path without numbers, so there it knows no more than
/// the board.
Constraints known_of(const Problem& problem) {
  if (problem.symmetry != Turn::kNone) return {problem.board};
  Problem without_cases = problem;
  without_cases.diagonal_sums.reset();
  const std::vector<std::vector<LineSum>> cases = sum_cases(without_cases);
  return {problem.board, cases.empty() ? std::vector<LineSum>{} : cases.front(), problem.givens};
}

/// The most nodes of one search, which nothing can interrupt: about a tenth of a second.
std::uint64_t budget_on(const Board& board) {
  constexpr double kNodes = 3e6;
  /// Beyond so many cells, a node costs more with about their square.
  constexpr double kCells = 96;
  return static_cast<std::uint64_t>(kNodes * std::min(1.0, std::pow(kCells / board.size(), 2)));
}

/// The weights kernel would spend most of its time on each one's root.
std::unique_ptr<Searcher> searcher_of_small_nodes(const Problem& problem, SearchOptions options) {
  if (chosen_engine(problem, options).kernel == Kernel::kWeights)
    options.kernel = Kernel::kIntervals;
  return make_searcher(problem, options);
}

Prefix prefix_of(const weights::Numbering& position, const Board& board) {
  Prefix prefix;
  for (int number = 1; number <= position.number[kLow]; ++number) {
    prefix.low.push_back(cell_at(position.cell_of[number]));
  }
  for (int number = board.size(); number >= position.number[kHigh]; --number) {
    prefix.high.push_back(cell_at(position.cell_of[number]));
  }
  return prefix;
}

/// Learns below which bound a node is better searched than weighed.
///
/// A search is cheap for each node, and misses none of the tours that the guide thinks unlikely.
/// But where tours are many, it would list billions. So the level rises until the searches cost a
/// few times what the guide does. Costs are in nodes of the interval kernel, and the level changes
/// only between samples.
class SmallLevel {
 public:
  [[nodiscard]] double bound() const { return bound_; }
  [[nodiscard]] bool is_settled() const { return is_settled_; }

  void add_weighing(int open_cells, int steps) { guide_cost_ += 3.0 * open_cells * steps + 100; }
  void add_search(std::uint64_t nodes, std::uint64_t tours) {
    search_cost_ += static_cast<double>(nodes + 30 * tours + 1000);
  }

  /// The cost of a search grows about as the square root of the walks.
  void adjust() {
    constexpr double kLongestRise = 4;
    constexpr int kMostLessons = 12;
    const double rise = 2 * std::log(kSearchForEachGuide * (guide_cost_ + 1) / (search_cost_ + 1));
    bound_ += std::clamp(rise, -kLongestRise, kLongestRise);
    if (rise < kLongestRise / 2 || ++lessons_ == kMostLessons) is_settled_ = true;
    guide_cost_ = search_cost_ = 0;
  }

 private:
  double bound_ = 16;
  double guide_cost_ = 0;
  double search_cost_ = 0;
  int lessons_ = 0;
  bool is_settled_ = false;
};

template <class S>
class Beam final : public TourSampler {
 public:
  Beam(const Problem& problem, TourClass tour_class, std::vector<WeightedPrefix> roots,
       const std::string& isa, const std::string& tree)
      : known_(known_of(problem)),
        graph_(problem.board, Turn::kNone),
        slots_(graph_, known_.sums, {.number = {0, graph_.size() + 1}}, S::kSlots),
        guide_(graph_, slots_, chosen_isa(isa)),
        searcher_(searcher_of_small_nodes(problem, {.isa = isa, .count_only = true, .tree = tree})),
        mirror_{.flips_rows = problem.sums.files, .flips_columns = problem.sums.ranks},
        mirrored_(tour_class == TourClass::kAll ? 0 : (problem.board.size() - kFreeCells) / 2),
        tries_all_(is_restricted(problem) || mirrored_ > 0),
        is_restricted_(is_restricted(problem)),
        budget_(is_restricted_ ? kRestrictedBudget : budget_on(problem.board)) {
    for (WeightedPrefix& root : roots) add_root(std::move(root));
  }

  std::optional<TourSample> search_briefly() override {
    constexpr std::uint64_t kBudgetsOfTheRestricted = 32;
    return search_whole(*searcher_, roots_,
                        (is_restricted_ ? kBudgetsOfTheRestricted : 1) * budget_);
  }

  std::optional<TourSample> sample(int width, std::uint64_t seed,
                                   const std::function<bool()>& must_stop) override {
    Random random(seed);
    result_ = {.is_whole = true};
    offer_roots();
    for (bool are_roots = true; !offers_.empty(); are_roots = false) {
      if (!thin(offers_, width, random)) result_.is_whole = false;
      begin_generation();
      for (const Offer& offer : offers_) {
        if (must_stop()) return std::nullopt;
        take(offer, are_roots);
      }
      offers_.clear();
      for (int first = 0; first < std::ssize(weights_); first += guide_.lanes()) {
        if (must_stop()) return std::nullopt;
        offer_children(first, are_roots ? kRootRounds : 1);
      }
    }
    level_.adjust();
    return result_;
  }

  [[nodiscard]] bool is_warm() const override { return tries_all_ || level_.is_settled(); }

 private:
  /// The nodes of the engines for symmetries and quartes cost far more than those of budget_on().
  static constexpr std::uint64_t kRestrictedBudget = 2'000;

  using Position = weights::PathEnds<S>;
  using Node = SampleNode<S>;

  /// Leaves it out if it plainly holds no tour of the class.
  void add_root(WeightedPrefix root) {
    const auto are_images = [&](Cell a, Cell b) { return mirror_.apply(known_.board, a) == b; };
    if (mirrored_ > 0 && !std::ranges::equal(root.prefix.low, root.prefix.high, are_images)) return;
    auto node = intervals::root_node(known_, 0, root.prefix, {});
    // A cell's colour fixes the parity of its number, so a line's colours fix that of its sum.
    const auto has_the_parity = [&](const LineSum& wanted) {
      int sum = wanted.sum;
      for (const Cell cell : wanted.line) sum += node->cells[index(cell)].low;
      return sum % 2 == 0;
    };
    if (!node || !std::ranges::all_of(known_.sums, has_the_parity)) return;
    if (Position position(graph_, root.prefix); !may_go_on(position)) return;
    roots_.push_back(std::move(root));
    allowed_.emplace_back();
    for (const auto [low, high] : node->cells) allowed_.back().push_back({low, high});
  }

  void offer_roots() {
    offers_.clear();
    for (int i = 0; i < std::ssize(roots_); ++i) {
      const double weight = roots_[i].weight;
      offers_.push_back({.source = i, .weight = weight, .appeal = weight});
    }
  }

  /// Nodes are never freed, so copying one allocates nothing.
  void begin_generation() {
    std::swap(nodes_, parents_);
    nodes_.resize(std::max(nodes_.size(), offers_.size()));
    weights_.clear();
  }

  /// Counts its tours, or else adds it to this generation.
  void take(const Offer& offer, bool is_root) {
    Node& node = nodes_[weights_.size()];
    if (!is_root) node = parents_[offer.source];
    const bool is_alive = is_root ? start(node, offer.source) : play(node, offer.side, offer.move);
    if (!is_alive || !play_forced_moves(node)) return;
    const bool is_small = offer.is_small || tries_all_ || node.position.open.empty();
    if (is_small && !is_mirroring(node) && search(node, offer.weight)) return;
    weights_.push_back(offer.weight);
  }

  bool start(Node& node, int root) const {
    node.position = {graph_, roots_[root].prefix};
    node.counts = slots_.root_counts<S>();
    for (int number = 1; number <= graph_.size(); ++number) {
      if (!node.position.is_placed(number)) continue;
      slots_.place(graph_, number, node.position.cell_of[number], node.counts);
    }
    node.weights = {};
    node.allowed = allowed_[root];
    return may_go_on(node.position);
  }

  bool may_go_on(Position& position) const {
    return position.open.empty() || position.apply_degree_rule(graph_);
  }

  [[nodiscard]] weights::MoveSet moves_of(const weights::EdgeSet<weights::CellSet<S>>& edges,
                                          const Node& node, Side side) const {
    return graph_.moves(edges, node.position.head(side));
  }

  [[nodiscard]] bool is_mirroring(const Node& node) const {
    return node.position.number[kLow] < mirrored_;
  }

  /// While the path is mirrored, the low head leads and the high one follows.
  bool play(Node& node, Side side, int move) const {
    Position& position = node.position;
    const bool must_follow = side == kLow && is_mirroring(node);
    position.play(graph_, side, move);
    slots_.place(graph_, position.number[side], position.head(side), node.counts);
    if (!may_go_on(position)) return false;
    if (!must_follow) return true;
    const int image = index(mirror_.apply(known_.board, cell_at(position.head(kLow))));
    for (auto rest = moves_of(position.live, node, kHigh); rest != 0; rest &= rest - 1) {
      const int reply = std::countr_zero(rest);
      if (graph_.target(position.head(kHigh), reply) == image) return play(node, kHigh, reply);
    }
    return false;
  }

  bool play_forced_moves(Node& node) const {
    const auto forced = [&](Side side) { return moves_of(node.position.forced, node, side); };
    while (!node.position.open.empty()) {
      const Side side = forced(kLow) != 0 || is_mirroring(node) ? kLow : kHigh;
      if (forced(side) == 0) break;
      if (!play(node, side, std::countr_zero(forced(side)))) return false;
    }
    return true;
  }

  /// False if the budget is too small. It never is for a full board.
  bool search(const Node& node, double weight) {
    const Prefix prefix = prefix_of(node.position, known_.board);
    const BatchResult batch = searcher_->search({&prefix, 1}, budget_);
    const std::uint64_t tours = batch.finished.empty() ? 0 : batch.finished.front().count;
    level_.add_search(batch.nodes, tours);
    result_.numbered += weight * static_cast<double>(tours);
    return !batch.finished.empty();
  }

  /// For one batch of nodes.
  void offer_children(int first, int rounds) {
    const int count = std::min(guide_.lanes(), static_cast<int>(weights_.size()) - first);
    int source = first;
    for (const Prospect& prospect : guide_.weigh(std::span(nodes_).subspan(first, count), rounds)) {
      const Node& node = nodes_[source];
      level_.add_weighing(node.position.open_count(), rounds * kSteps);
      const Side side = is_mirroring(node) ? kLow : prospect.side;
      for (auto rest = prospect.moves[side]; rest != 0; rest &= rest - 1) {
        offers_.push_back(offer_of(source, side, std::countr_zero(rest), prospect));
      }
      ++source;
    }
  }

  [[nodiscard]] Offer offer_of(int source, Side side, int move, const Prospect& prospect) const {
    // A bound of 0 leaves room for one tour. The rest is for rounding.
    constexpr double kRefuted = -0.25;
    const double log_share = std::log(prospect.shares[side][move]);
    const double bound = prospect.bound + log_share;
    const int heads_that_move = is_mirroring(nodes_[source]) ? 2 : 1;
    const double guess = prospect.guess + heads_that_move * log_share;
    const double trust = known_.sums.empty() ? kTrustWithoutSums : kTrustWithSums;
    const double weight = weights_[source];
    const double appeal = bound > kRefuted ? weight * std::exp(trust * guess) : 0;
    return {source, side, move, weight, appeal, bound < level_.bound()};
  }

  Constraints known_;
  weights::Graph graph_;
  /// Those of the empty board.
  weights::Slots slots_;
  SampleGuide<S> guide_;
  std::unique_ptr<Searcher> searcher_;
  Symmetry mirror_;
  /// The numbers up to this one have mirror images.
  int mirrored_;
  /// Every node counts as small: the guide cannot tell under a symmetry or quartes, and the middle
  /// of a mirrored tour always is.
  bool tries_all_;
  bool is_restricted_;
  std::uint64_t budget_;
  std::vector<WeightedPrefix> roots_;
  /// By root and cell.
  std::vector<std::vector<weights::NumberRange>> allowed_;
  SmallLevel level_;

  TourSample result_;
  std::vector<Offer> offers_;
  std::vector<Node> parents_;
  /// This generation is the first of them, as many as there are weights.
  std::vector<Node> nodes_;
  std::vector<double> weights_;
};

}  // namespace
}  // namespace sampler

std::optional<TourSample> search_whole(Searcher& searcher, std::span<const WeightedPrefix> roots,
                                       std::uint64_t budget) {
  TourSample whole{.is_whole = true};
  for (const auto& [prefix, weight] : roots) {
    const BatchResult batch = searcher.search({&prefix, 1}, budget);
    if (batch.finished.empty()) return std::nullopt;
    budget -= std::min(budget, batch.nodes);
    whole.numbered += weight * static_cast<double>(batch.finished.front().count);
  }
  return whole;
}

bool has_mirrored_class(const Problem& problem) {
  constexpr int kFewestMirrored = 16;
  const Board& board = problem.board;
  const int line_length = problem.sums.ranks ? board.files() : board.ranks();
  return !is_restricted(problem) && problem.sums.ranks != problem.sums.files &&
         line_length % 2 == 0 && board.size() >= sampler::kFreeCells + kFewestMirrored;
}

std::unique_ptr<TourSampler> make_tour_sampler(const Problem& problem, TourClass tour_class,
                                               std::vector<WeightedPrefix> roots,
                                               const std::string& isa, const std::string& tree) {
  const auto make = [&]<class S>(S) -> std::unique_ptr<TourSampler> {
    return std::make_unique<sampler::Beam<S>>(problem, tour_class, std::move(roots), isa, tree);
  };
  const int cells = problem.board.size();
  return weights::with_size_for(cells, cells + std::ssize(sampler::known_of(problem).sums), make);
}

}  // namespace mkt
