#include "cli/gap_commands.h"

#include "board/problem_spelling.h"
#include "cli/wording.h"
#include "merge/summary.h"

namespace mkt::cli {

std::vector<std::string> gap_commands(const RunDirectory& directory, const Survey& survey,
                                      const std::optional<SliceProgress>& slices) {
  if (survey.gaps.empty()) return {};
  const Problem& problem = directory.ledger().problem();
  const std::string run =
      "mkt run " + problem_flags(problem, shell_word(givens_file(directory).string())) +
      (survey.only_counted ? " --count-only" : "") + (rule_out(problem) ? " --no-theory" : "");
  const std::string place = " --dir " + shell_word(directory.path().string());

  std::vector<std::string> commands;
  for (std::size_t i = 0; slices && i < slices->unfinished.size(); ++i) {
    const Slice slice{slices->unfinished[i], slices->count};
    commands.push_back(run);
    commands.back().append(" --slice ").append(slice.text()).append(place);
  }
  if (commands.empty()) commands.push_back(run + place);
  return commands;
}

std::optional<std::string> array_list(const std::optional<SliceProgress>& slices) {
  if (!slices || slices->unfinished.empty()) return std::nullopt;
  const std::vector<int>& indexes = slices->unfinished;
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < indexes.size(); first = ++last) {
    while (last + 1 < indexes.size() && indexes[last + 1] == indexes[last] + 1) ++last;
    ranges.push_back(std::to_string(indexes[first]));
    if (last > first) ranges.back() += "-" + std::to_string(indexes[last]);
  }
  return joined(ranges, ",");
}

}  // namespace mkt::cli
