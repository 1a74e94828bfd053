#include "enumerator/engines.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "board/tilings.h"
#include "enumerator/domains/bit_board.h"
#include "enumerator/intervals/interval_engine.h"
#include "enumerator/ladders/ladder_engine.h"
#include "enumerator/reference.h"
#include "enumerator/restricted/cycle_engine.h"
#include "enumerator/restricted/domain_engine.h"
#include "enumerator/restricted/quarte_engine.h"
#include "enumerator/tilings/tiling_engine.h"
#include "enumerator/weights/weight_engine.h"
#include "support/error.h"

namespace mkt {
namespace {

bool always(const Problem& /*problem*/) { return true; }

template <bool (*suits)(const Problem&)>
Obstacle unless(const Problem& problem) {
  return suits(problem) ? Obstacle() : "it is made for other problems";
}

/// A crew of one, which covers all the problem's cases of sums.
template <std::unique_ptr<Engine> (*make)(const Problem&), int kVersion>
Crew alone(const Problem& problem, const SearchOptions& /*options*/) {
  Crew crew{.variant = kVersion > 0 ? std::to_string(kVersion) : ""};
  crew.engines.push_back(make(problem));
  return crew;
}

/// Adds an engine for each case of the problem's sums.
Crew for_each_case(Crew crew, const Problem& problem, const Pattern& pattern, const auto& make) {
  for (std::vector<LineSum>& sums : sum_cases(problem)) {
    crew.engines.push_back(
        make({problem.board, std::move(sums), problem.givens, pattern, problem.symmetry}));
  }
  return crew;
}

bool suits_domains(const Problem& problem) {
  return is_restricted(problem) && domains::BitBoard::fits(problem.board);
}

Crew make_cycles(const Problem& problem, const SearchOptions& options) {
  Crew crew{.variant = "1"};
  crew.engines.push_back(make_cycle_engine(problem, {.only_counts = options.count_only}));
  return crew;
}

Obstacle obstacle_to_weights(const Problem& problem) {
  if (problem.quartes != Quartes::kAny || problem.symmetry == Turn::kQuarter) {
    return "searches with quartes or a quarter turn have engines of their own";
  }
  if (problem.symmetry == Turn::kHalf && !weights::Graph::can_turn(problem.board)) {
    return "it takes the half turn only where both sides are even";
  }
  return std::nullopt;
}

// Weights pay where many sums meet in a deep tree, and docs/tuning.md has the measurements. They
// know nothing of a given until its number or its cell is reached, nor of the rule for four ranks.
bool are_weights_fast_for(const Problem& problem) {
  const Board& board = problem.board;
  const Sums& sums = problem.sums;
  const bool is_deep = board.size() >= 60 && std::min(board.ranks(), board.files()) >= 6;
  if (!is_deep || !problem.givens.empty()) return false;
  if (problem.symmetry == Turn::kHalf) return sums.ranks || sums.files;
  // No engine can finish a larger board, and intervals tell so in an eighth of the time.
  return sums.ranks && sums.files && board.size() <= 100;
}

Crew make_weights(const Problem& problem, const SearchOptions& options) {
  Crew crew{.variant = fmt::format("{}/{}", weights::kKernelVersion, options.isa),
            .worthwhile_seconds = weights::kWorthwhileSeconds,
            .has_forecasts = are_weights_fast_for(problem)};
  return for_each_case(std::move(crew), problem, {}, [&](Constraints constraints) {
    return weights::make_weight_engine(std::move(constraints), options.isa);
  });
}

// A kind tells something only once lines are nearly full, and long lines fill too late. So kTuned
// leaves the pattern out there.
Pattern pattern_for_intervals(const Problem& problem, const SearchOptions& options) {
  const Board& board = problem.board;
  const bool has_long_lines =
      problem.sums.ranks ? board.ranks() > board.files() : board.files() > board.ranks();
  const bool is_idle = problem.magic_lines == 0 && has_long_lines;
  return is_idle && options.kernel == Kernel::kTuned ? Pattern{} : pattern_of(problem);
}

Crew make_intervals(const Problem& problem, const SearchOptions& options) {
  using intervals::Rule;
  Crew crew{.variant = fmt::format("{}/{}", intervals::kKernelVersion, options.isa)};
  intervals::RuleSet rules;
  for (std::size_t i = 0; i < intervals::kRuleNames.size(); ++i) {
    const auto rule = static_cast<Rule>(i);
    // Where a problem has no pattern, that rule stays on: the search is the same, as is its name.
    if (std::ranges::count(options.without, intervals::kRuleNames[i]) == 0 ||
        (rule == Rule::kPattern && pattern_of(problem).directions.empty())) {
      continue;
    }
    rules.switch_off(rule);
    crew.variant += fmt::format("/no-{}", intervals::kRuleNames[i]);
  }
  return for_each_case(std::move(crew), problem, pattern_for_intervals(problem, options),
                       [&](Constraints constraints) {
                         return intervals::make_interval_engine(std::move(constraints), options.isa,
                                                                rules);
                       });
}

// Tilings search the whole problem whatever the givens. With four, domains are the faster on 12x8.
// 8x8 takes seconds either way, and by ends it also tells which pairs of them have tours.
bool are_tilings_fast_for(const Problem& problem) {
  constexpr std::size_t kMostGivens = 2;
  return problem.board != Board(8, 8) && problem.givens.size() <= kMostGivens;
}

template <tilings::Way kWay>
Crew make_tilings(const Problem& problem, const SearchOptions& options) {
  Crew crew{.worthwhile_seconds = tilings::kWorthwhileSeconds};
  if (kWay != tilings::Way::kPlain) {
    crew.variant = fmt::format("{}/{}", tilings::kEngineVersion, options.isa);
  }
  crew.engines.push_back(tilings::make_tiling_engine(problem, options.isa, kWay));
  return crew;
}

// Ladders list all the halves of a tour whatever the givens, which many givens make needless.
// That takes 2 s on 4x30. There intervals need 7 s for 15 givens in a run, and 0.2 s for 20.
bool are_ladders_fast_for(const Problem& problem) {
  return !is_restricted(problem) && std::ssize(problem.givens) <= problem.board.size() / 8;
}

Crew make_reference(const Problem& problem, const SearchOptions& /*options*/) {
  return for_each_case({}, problem, {}, make_reference_engine);
}

/// The fastest first.
constexpr auto kEngines = std::to_array<EngineRow>({
    {"tilings", kTilingsTree, Kernel::kTuned, unless<can_be_tiled>, are_tilings_fast_for,
     make_tilings<tilings::Way::kTuned>, make_tilings<tilings::Way::kMirrored>},
    {"ladders", kEndsTree, Kernel::kTuned, unless<ladders::suits>, are_ladders_fast_for,
     alone<ladders::make_ladder_engine, ladders::kEngineVersion>},
    {"weights", kEndsTree, Kernel::kWeights, obstacle_to_weights, are_weights_fast_for,
     make_weights},
    {"cycles", kCyclesTree, Kernel::kIntervals, unless<is_searched_by_cycle>, always, make_cycles},
    {"quartes", kEndsTree, Kernel::kIntervals, unless<suits_quarte_engine>, always,
     alone<make_quarte_engine, 1>},
    {"domains", kEndsTree, Kernel::kIntervals, unless<suits_domains>, always,
     alone<make_domain_engine, 1>},
    {"lanes", kEndsTree, Kernel::kIntervals, unless<always>, always, make_intervals},
    {"reference", kEndsTree, Kernel::kReference, unless<always>, always, make_reference},
    {"reference", kCyclesTree, Kernel::kReference, unless<is_searched_by_cycle>, always,
     alone<make_reference_cycle_engine, 0>},
    {"reference", kTilingsTree, Kernel::kReference, unless<can_be_tiled>, always,
     make_tilings<tilings::Way::kPlain>},
});

std::string_view tree_of(const Problem& problem, const SearchOptions& options) {
  if (!options.tree.empty()) return options.tree;
  const bool by_cycle = is_searched_by_cycle(problem) && options.kernel != Kernel::kWeights;
  return by_cycle ? kCyclesTree : kEndsTree;
}

Obstacle obstacle_to(const EngineRow& row, const Problem& problem, const SearchOptions& options) {
  const bool takes_rules = row.kernel == Kernel::kIntervals || row.kernel == Kernel::kReference;
  if (takes_rules || options.without.empty()) return row.obstacle(problem);
  return "only the interval kernel has rules to switch off";
}

bool serves(const EngineRow& row, const Problem& problem, const SearchOptions& options) {
  if (obstacle_to(row, problem, options)) return false;
  if (options.kernel != Kernel::kTuned) return options.kernel == row.kernel;
  return row.kernel != Kernel::kReference && row.is_fast_for(problem);
}

}  // namespace

bool EngineRow::is_named_in(std::string_view searcher_name) const {
  return searcher_name.substr(0, searcher_name.find_first_of("0123456789/-")) == name;
}

std::vector<const EngineRow*> engines_for(const Problem& problem, const SearchOptions& options) {
  std::vector<const EngineRow*> rows;
  for (const EngineRow& row : kEngines) {
    if (row.tree == tree_of(problem, options) && !obstacle_to(row, problem, options)) {
      rows.push_back(&row);
    }
  }
  return rows;
}

const EngineRow& chosen_engine(const Problem& problem, const SearchOptions& options) {
  const std::vector<const EngineRow*> rows = engines_for(problem, options);
  for (const EngineRow* row : rows) {
    if (serves(*row, problem, options)) return *row;
  }
  if (options.kernel == Kernel::kTuned && !rows.empty()) return *rows.front();
  for (const EngineRow& row : kEngines) {
    if (!serves(row, problem, options)) continue;
    throw InputError(
        fmt::format("that kernel searches by the tree {}, and this run is divided by "
                    "{}: give it a directory of its own, with --dir",
                    row.tree, tree_of(problem, options)));
  }
  const EngineRow& wanted = *std::ranges::find(kEngines, options.kernel, &EngineRow::kernel);
  throw InputError(fmt::format("the {} kernel cannot do this search: {}", wanted.name,
                               obstacle_to(wanted, problem, options).value_or("")));
}

std::string fastest_tree(const Problem& problem, const SearchOptions& options,
                         const std::vector<std::string>& trees) {
  for (const EngineRow& row : kEngines) {
    if (std::ranges::count(trees, row.tree) > 0 && serves(row, problem, options)) {
      return std::string(row.tree);
    }
  }
  return trees.front();
}

}  // namespace mkt
