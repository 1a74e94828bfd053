// Cuts the search below a prefix into pieces, each with a plan of its own.
//
// A pass costs as much as its plan is large, and a plan must serve every node below its roots. One
// plan for the whole prefix would carry many edges that are long dead; a plan for each small
// subtree would leave the lanes half empty. So the first few levels are searched alone, and the
// nodes below them are taken in groups whose size follows from what their siblings cost.
#include "enumerator/intervals/interval_engine.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

#include "enumerator/intervals/lane_search.h"

namespace mkt::intervals {
namespace {

/// A split parks the nodes that have this many more numbers placed.
constexpr int kSplitDepth = 3;
/// The nodes that a group should cost, for each byte of a vector: so many full passes.
constexpr std::uint64_t kPassesForAGroup = 400;
/// A single node is split again if it is expected to cost this many groups.
constexpr std::uint64_t kGroupsWorthASplit = 3;

class IntervalEngine final : public Engine {
 public:
  IntervalEngine(Constraints constraints, std::string_view isa, RuleSet rules)
      : constraints_(std::move(constraints)),
        edges_(edges_of(constraints_.board)),
        rules_(rules),
        lanes_(make_lane_search(isa, rules)),
        group_cost_(kPassesForAGroup * lanes_->vector_bytes()) {
    if (!rules.has(Rule::kPattern)) constraints_.pattern = {};
    for (const auto& [from, to] : edges_) {
      is_move_[index(from)].set(index(to));
      is_move_[index(to)].set(index(from));
    }
  }

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    const std::optional<IntervalNode> root = root_node(constraints_, edges_.size(), prefix, rules_);
    if (!root) return {1, true};
    leaves_ = [&](const std::vector<int>& numbers) {
      if (!is_solution(numbers)) return;
      leaf_.renumber(numbers);
      sink(leaf_);
    };
    if (std::all_of(root->cells.begin(), root->cells.end(), std::mem_fn(&Interval::is_fixed))) {
      std::vector<int> numbers;
      for (const Interval interval : root->cells) numbers.push_back(interval.low);
      leaves_(numbers);
      return {1, true};
    }
    budget_ = node_budget;
    effort_ = {1, true};
    split(*root);
    return effort_;
  }

 private:
  /// Searches below the nodes, all the way or to the parking depth, and returns the parked nodes.
  std::vector<IntervalNode> run(std::span<const IntervalNode> nodes,
                                std::optional<int> parking_depth) {
    std::vector<IntervalNode> parked;
    if (!effort_.finished ||
        !make_plan(constraints_, edges_, nodes, lanes_->vector_bytes(), plan_)) {
      return parked;
    }
    const Effort effort =
        lanes_->run({plan_, nodes, budget_ - std::min(budget_, effort_.nodes), leaves_,
                     parking_depth ? &parked : nullptr, parking_depth.value_or(0)});
    effort_ = {effort_.nodes + effort.nodes, effort.finished};
    return parked;
  }

  void split(const IntervalNode& node) {
    const std::vector<IntervalNode> parked = run({&node, 1}, kSplitDepth);
    const std::uint64_t start = effort_.nodes;
    for (std::size_t done = 0; done < parked.size() && effort_.finished;) {
      const std::uint64_t each = done == 0 ? group_cost_ : (effort_.nodes - start) / done + 1;
      if (each > kGroupsWorthASplit * group_cost_) {
        split(parked[done++]);
        continue;
      }
      const std::size_t count = std::clamp<std::size_t>(
          group_cost_ / each, 1, std::min(parked.size() - done, 4 * done + 1));
      run(std::span(parked).subspan(done, count), std::nullopt);
      done += count;
    }
  }

  /// The rules only ever prune. Whether a leaf is a solution is decided here, from scratch.
  [[nodiscard]] bool is_solution(const std::vector<int>& numbers) const {
    const int size = constraints_.board.size();
    std::array<int, kMaxCells + 1> holder;  // NOLINT(*-member-init): filled as far as used
    std::fill_n(holder.begin(), size + 1, -1);
    for (int i = 0; i < size; ++i) {
      if (numbers[i] < 1 || numbers[i] > size || holder[numbers[i]] >= 0) return false;
      holder[numbers[i]] = i;
    }
    for (int number = 1; number < size; ++number) {
      if (!is_move_[holder[number]][holder[number + 1]]) return false;
    }
    const auto adds_up = [&](const LineSum& wanted) {
      int sum = 0;
      for (const Cell cell : wanted.line) sum += numbers[index(cell)];
      return sum == wanted.sum;
    };
    const auto stands = [&](const Given& given) {
      return numbers[index(given.cell)] == given.number;
    };
    return std::all_of(constraints_.sums.begin(), constraints_.sums.end(), adds_up) &&
           std::all_of(constraints_.givens.begin(), constraints_.givens.end(), stands);
  }

  Constraints constraints_;
  std::vector<Edge> edges_;
  std::array<std::bitset<kMaxCells>, kMaxCells> is_move_{};
  RuleSet rules_;
  std::unique_ptr<LaneSearch> lanes_;
  std::uint64_t group_cost_;

  Plan plan_;
  Tour leaf_{constraints_.board, std::vector<int>(constraints_.board.size())};
  LeafSink leaves_;
  std::uint64_t budget_ = 0;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Engine> make_interval_engine(Constraints constraints, std::string_view isa,
                                             RuleSet rules) {
  return std::make_unique<IntervalEngine>(std::move(constraints), isa, rules);
}

}  // namespace mkt::intervals
