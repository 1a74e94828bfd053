// The tree search. Its agenda lists the undecided nodes in depth-first order, and each round works
// on the first few of them, one in each lane. So nodes are decided out of order, but never by much:
// a record of the proof that comes too early waits with the undecided node before it.
#include "enumerator/weights/weight_engine.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "enumerator/weights/flush_to_zero.h"
#include "enumerator/weights/record.h"
#include "enumerator/weights/weigher.h"

namespace mkt::weights {
namespace {

/// The half of a tour that is walked may be shorter than the prefix.
bool has_ends(const Tour& tour, const Prefix& prefix) {
  const std::vector<Cell> path = tour.path();
  return std::equal(prefix.low.begin(), prefix.low.end(), path.begin()) &&
         std::equal(prefix.high.begin(), prefix.high.end(), path.rbegin());
}

/// For a node that the verdict has not refuted.
template <class S>
bool deserves_another_step(const Node<S>& node, const Verdict<S>& verdict) {
  const Descent<S>& descent = node.descent;
  if (node.warm_ups_left > 0) return verdict.is_promising && descent.steps_taken < kWarmUpSteps;
  if (verdict.excess < kWithinReach * descent.fall) return descent.steps_taken < kMostSteps;
  const int extra = descent.value > kWorthAnotherStep ? 1 : 0;
  return verdict.is_promising &&
         descent.steps_taken < kUsualSteps[std::popcount(verdict.moves)] + extra;
}

template <class S>
class WeightEngine final : public Engine {
 public:
  WeightEngine(Constraints constraints, std::string_view isa, ProofSink proof)
      : constraints_(std::move(constraints)),
        graph_(constraints_.board, constraints_.symmetry),
        weigher_(make_weigher<S>(isa)),
        proof_(std::move(proof)) {
    for (Given& given : constraints_.givens) {
      if (given.number <= graph_.span()) continue;
      given = {cell_at(graph_.image(index(given.cell))), given.number - graph_.span()};
    }
  }

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    [[maybe_unused]] const FlushToZero flush;
    sink_ = &sink;
    node_count_ = 1;
    start(prefix);
    while (refill_agenda() && node_count_ <= node_budget) {
      take_round();
      if (written_.size() > kChunkBytes) flush_proof();
    }
    flush_proof();
    return {node_count_, agenda_.empty()};
  }

  // The guide at the root counts the ways that the walks have left, and the tree grows with them.
  std::optional<double> forecast(const Prefix& prefix) override {
    [[maybe_unused]] const FlushToZero flush;
    const TourSink ignore = [](const Tour&) {};
    sink_ = &ignore;
    start(prefix);
    float guide = 0;
    while (refill_agenda()) {
      const Node<S>& root = *agenda_.back();
      guide = root.descent.value;
      // Further steps would only make a small forecast smaller.
      const bool is_small = root.descent.has_value && guide < kWorthMeasuring;
      if (is_small || root.warm_ups_left == 0) break;
      take_round();
    }
    written_.clear();
    const ForecastLine line = graph_.turns()       ? kForecastOfATurn
                              : graph_.size() > 64 ? kForecastPast64Cells
                                                   : kForecast;
    return agenda_.empty() ? 1 : std::exp(double{line.slope} * (guide - line.zero));
  }

 private:
  static constexpr std::size_t kChunkBytes = 1 << 15;

  void start(const Prefix& prefix) {
    agenda_.clear();
    front_.clear();
    nodes_.take_all_back();
    metrics_.take_all_back();
    prefix_ = &prefix;
    const std::optional<Prefix> walked = graph_.walked_part(prefix);
    if (!walked) return;
    PathEnds<S> position(graph_, *walked);
    if (position.open.empty()) return offer(position);
    slots_.emplace(graph_, constraints_.sums, position, S::kSlots);
    // Each move changes the colour, so no walk of the right length joins these heads.
    const int colours = graph_.colour(position.head(kLow)) + graph_.colour(position.head(kHigh));
    if ((colours + position.open_count()) % 2 == 0) return record(position, kLow, 0, &kNoWeights);

    Node<S>* root = nodes_.take();
    root->position = position;
    root->counts = slots_->root_counts<S>();
    if (!open_node(*root)) return;
    root->is_root = true;
    root->warm_ups_left = kWarmUps;
    root->descent.weights = {};
    Metric<S>* metric = metrics_.take();
    metric->reset();
    metric->users = 0;
    // Each step multiplies the walks by about e.
    root->descent.begin(*metric, static_cast<float>(root->position.open_count()));
  }

  /// Puts back what the last round left undecided. Returns whether there is work left.
  bool refill_agenda() {
    agenda_.insert(agenda_.end(), front_.rbegin(), front_.rend());
    front_.clear();
    return !agenda_.empty();
  }

  void take_round() {
    const auto size = std::min<std::ptrdiff_t>(std::ssize(agenda_), weigher_->lanes());
    batch_.assign(agenda_.rbegin(), agenda_.rbegin() + size);
    agenda_.resize(agenda_.size() - size);
    node_count_ += size;
    const std::span<const Verdict<S>> verdicts = weigher_->weigh(graph_, *slots_, batch_);
    for (std::size_t lane = 0; lane < batch_.size(); ++lane) {
      Node<S>& node = *batch_[lane];
      const Verdict<S>& verdict = verdicts[lane];
      if (verdict.moves != 0 && deserves_another_step(node, verdict)) {
        front_.push_back(&node);
      } else if (verdict.moves != 0 && node.warm_ups_left > 0) {
        warm_up(node);
      } else {
        branch(node, verdict);
      }
    }
  }

  void warm_up(Node<S>& node) {
    Metric<S>* old = node.descent.metric;
    Metric<S>* metric = metric_after(node);
    weigher_->hand_down(*slots_, node, node);
    node.descent.begin(*metric, node.descent.value);
    --node.warm_ups_left;
    release(old);
    front_.push_back(&node);
  }

  void branch(Node<S>& node, const Verdict<S>& verdict) {
    const bool needs_weights = verdict.moves != node.moves[verdict.side];
    record(node.position, verdict.side, verdict.moves, needs_weights ? &verdict.weights : nullptr);
    Metric<S>* metric = nullptr;
    for (MoveSet rest = verdict.moves; rest != 0; rest &= rest - 1) {
      Node<S>* child = nodes_.take();
      child->position = node.position;
      child->counts = node.counts;
      play(*child, verdict.side, std::countr_zero(rest));
      if (!open_node(*child)) {
        nodes_.give_back(child);
        continue;
      }
      if (metric == nullptr) metric = metric_after(node);
      weigher_->hand_down(*slots_, node, *child);
      child->descent.begin(*metric, node.descent.value);
    }
    proof_end().insert(proof_end().end(), node.sequel.begin(), node.sequel.end());
    release(node.descent.metric);
    nodes_.give_back(&node);
  }

  void play(Node<S>& node, Side side, int move) const {
    node.position.play(graph_, side, move);
    slots_->place(graph_, node.position.number[side], node.position.head(side), node.counts);
  }

  /// Plays the forced moves. Returns false if that decides the node, and else puts it on the
  /// agenda.
  bool open_node(Node<S>& node) {
    PathEnds<S>& position = node.position;
    for (;;) {
      if (position.open.empty()) {
        offer(position);
        return false;
      }
      if (!givens_hold(position) || !position.apply_degree_rule(graph_)) {
        record(position, kLow, 0, nullptr);
        return false;
      }
      const Side side = position.half_forced.has(position.head(kLow)) ? kLow : kHigh;
      if (!position.half_forced.has(position.head(side))) break;
      const MoveSet forced = graph_.moves(position.forced, position.head(side));
      record(position, side, forced, nullptr);
      play(node, side, std::countr_zero(forced));
    }
    node.note_moves(graph_);
    node.is_root = false;
    node.warm_ups_left = 0;
    node.sequel.clear();
    front_.push_back(&node);
    return true;
  }

  /// A given's number is on its cell, or both are still to come.
  [[nodiscard]] bool givens_hold(const PathEnds<S>& position) const {
    return std::ranges::all_of(constraints_.givens, [&](const Given& given) {
      return position.is_placed(given.number) ? position.cell_of[given.number] == index(given.cell)
                                              : position.open.has(index(given.cell));
    });
  }

  /// The rules only ever prune. Whether a full board is a solution is decided here, from scratch.
  void offer(const PathEnds<S>& position) const {
    std::vector<int> numbers(graph_.size());
    for (int number = 1; number <= graph_.span(); ++number) {
      numbers[position.cell_of[number]] = number;
      if (graph_.turns()) numbers[graph_.image(position.cell_of[number])] = number + graph_.span();
    }
    const Tour tour(constraints_.board, std::move(numbers));
    const auto adds_up = [&](const LineSum& wanted) { return tour.sum(wanted.line) == wanted.sum; };
    if (givens_hold(position) && std::ranges::all_of(constraints_.sums, adds_up) &&
        tour.is_knights_tour() && has_ends(tour, *prefix_)) {
      (*sink_)(tour);
    }
  }

  /// The metric for the node's children.
  Metric<S>* metric_after(Node<S>& node) {
    const Descent<S>& descent = node.descent;
    const float worthwhile = (node.is_root ? kWorthMeasuringAtRoot : kWorthMeasuring) +
                             (graph_.size() > 64 && !graph_.turns() ? kHigherPast64Cells : 0);
    const bool measures = descent.has_value && descent.value > worthwhile;
    if (!measures && descent.correction_count == 0 && !descent.is_lost) return descent.metric;
    Metric<S>* metric = metrics_.take();
    metric->users = 0;
    if (!measures || !weigher_->measure_metric(graph_, *slots_, node, *metric)) {
      weigher_->write_metric(*slots_, node, *metric);
    }
    return metric;
  }

  void release(Metric<S>* metric) {
    if (--metric->users == 0) metrics_.give_back(metric);
  }

  void record(const PathEnds<S>& position, Side side, MoveSet moves,
              const BySlot<std::int32_t, S>* weights) {
    if (proof_) append_record(*slots_, position, side, moves, weights, proof_end());
  }

  /// Where the next record goes: behind the last node before it that is still undecided.
  std::vector<std::uint8_t>& proof_end() {
    return front_.empty() ? written_ : front_.back()->sequel;
  }

  void flush_proof() {
    if (!written_.empty()) proof_(written_);
    written_.clear();
  }

  static constexpr BySlot<std::int32_t, S> kNoWeights{};

  Constraints constraints_;
  Graph graph_;
  std::unique_ptr<Weigher<S>> weigher_;
  ProofSink proof_;
  Pool<Node<S>> nodes_;
  Pool<Metric<S>> metrics_;

  // The prefix in hand.
  const Prefix* prefix_ = nullptr;
  std::optional<Slots> slots_;
  const TourSink* sink_ = nullptr;
  /// A node counts each time that it is weighed.
  std::uint64_t node_count_ = 0;
  /// Last first.
  std::vector<Node<S>*> agenda_;
  std::vector<Node<S>*> batch_;
  /// What the batch leaves undecided, first first.
  std::vector<Node<S>*> front_;
  std::vector<std::uint8_t> written_;
};

}  // namespace

std::unique_ptr<Engine> make_weight_engine(Constraints constraints, std::string_view isa,
                                           ProofSink proof) {
  const Graph graph(constraints.board, constraints.symmetry);
  const auto make = [&]<class S>(S) -> std::unique_ptr<Engine> {
    return std::make_unique<WeightEngine<S>>(std::move(constraints), isa, std::move(proof));
  };
  if (graph.size() <= Small::kCells) return make(Small{});
  // The two ends need no slots.
  return with_size_for(graph.size(), graph.span() - 2 + std::ssize(constraints.sums), make);
}

}  // namespace mkt::weights
