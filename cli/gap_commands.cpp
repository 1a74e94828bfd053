#include "cli/gap_commands.h"

#include <algorithm>
#include <map>
#include <set>

#include "board/problem_spelling.h"
#include "cli/wording.h"
#include "partition/ledger/selection.h"

namespace mkt::cli {
namespace {

/// The slices that have gaps, of the slicing that most starts used.
std::vector<Slice> unfinished_slices(const Ledger& ledger, const Survey& survey) {
  std::map<int, std::set<int>> started;
  for (const Selection& selection : survey.selections) {
    if (selection.slice) started[selection.slice->count].insert(selection.slice->index);
  }
  if (started.empty()) return {};
  const auto& [count, indexes] = *std::ranges::max_element(
      started, {}, [](const auto& slicing) { return slicing.second.size(); });

  // Cutting out a slice takes about a millisecond: too long for each of 100,000 that never ran.
  constexpr int kMostToCheck = 1000;
  std::vector<Slice> slices;
  for (int index = 0; index < count; ++index) {
    const Selection slice{.slice = Slice{index, count}};
    const bool is_checked = count <= kMostToCheck || indexes.contains(index);
    if (is_checked && slice.region(ledger).intersected(survey.gaps).empty()) continue;
    slices.push_back({index, count});
  }
  return slices;
}

}  // namespace

std::vector<std::string> gap_commands(const RunDirectory& directory, const Survey& survey) {
  if (survey.gaps.empty()) return {};
  const Problem& problem = directory.ledger().problem();
  const std::string run =
      "mkt run " + problem_flags(problem, shell_word(directory.givens().string())) +
      (survey.only_counted ? " --count-only" : "") + (rule_out(problem) ? " --no-theory" : "");
  const std::string place = " --dir " + shell_word(directory.path().string());

  std::vector<std::string> commands;
  for (const Slice& slice : unfinished_slices(directory.ledger(), survey)) {
    commands.push_back(run);
    commands.back().append(" --slice ").append(slice.text()).append(place);
  }
  if (commands.empty()) commands.push_back(run + place);
  return commands;
}

}  // namespace mkt::cli
