#include "cli/gap_commands.h"

#include <fmt/core.h>

#include <map>

#include "board/problem_spelling.h"
#include "cli/certifying.h"
#include "cli/wording.h"
#include "merge/summary.h"
#include "runner/search.h"

namespace mkt::cli {
namespace {

/// A year on 100,000 cores.
constexpr double kMostFeasibleCpuSeconds = 1e5 * 365.25 * 86400;

/// By default, Slurm's MaxArraySize allows no task above 1000.
constexpr int kTasksInAnArray = 1000;

/// The numbers must ascend.
std::string as_ranges(const std::vector<int>& numbers) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(std::to_string(numbers[first]));
    if (last > first) ranges.back() += "-" + std::to_string(numbers[last]);
  }
  return joined(ranges, ",");
}

std::string problem_words(const RunDirectory& directory) {
  return problem_flags(directory.ledger().problem(), shell_word(givens_file(directory).string()));
}

double cpu_seconds_of_gaps(const Ledger& ledger, const Survey& survey) {
  if (survey.whole.left) return survey.whole.left->cpu_seconds;
  const std::optional<Price> estimate = rough_estimate(ledger, survey.gaps, {}, {});
  return estimate ? estimate->cpu_seconds : 0;
}

}  // namespace

std::vector<std::string> gap_commands(const RunDirectory& directory, const Survey& survey,
                                      const std::optional<SliceProgress>& slices) {
  if (survey.gaps.empty()) return {};
  const Problem& problem = directory.ledger().problem();
  // A run cannot both certify and only count. Where parts did each, the gaps are those of slices
  // as a certifying run cuts them, so it is that which goes on.
  const std::string certifying = certifying_flags(survey);
  const std::string run = "mkt run " + problem_words(directory) +
                          (survey.only_counted && certifying.empty() ? " --count-only" : "") +
                          (rule_out(problem) ? " --no-theory" : "") + certifying;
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

std::optional<std::string> out_of_reach_text(const RunDirectory& directory, const Survey& survey) {
  if (survey.gaps.empty()) return std::nullopt;
  const double cpu_seconds = cpu_seconds_of_gaps(directory.ledger(), survey);
  if (cpu_seconds <= kMostFeasibleCpuSeconds) return std::nullopt;
  return fmt::format(
      "No search can fill the gaps: that would take roughly {} of CPU time.\n"
      "To look for more tours: mkt find {}",
      format_duration(cpu_seconds), problem_words(directory));
}

std::optional<std::string> array_list(const std::optional<SliceProgress>& slices) {
  if (!slices || slices->unfinished.empty()) return std::nullopt;
  return as_ranges(slices->unfinished);
}

std::string array_options(const SliceProgress& slices) {
  std::map<int, std::vector<int>> tasks_by_offset;
  for (const int slice : slices.unfinished) {
    const int task = slice % kTasksInAnArray;
    tasks_by_offset[slice - task].push_back(task);
  }
  std::vector<std::string> arrays;
  for (const auto& [offset, tasks] : tasks_by_offset) {
    arrays.push_back("--array " + as_ranges(tasks));
    if (offset > 0) arrays.back() += fmt::format(" with --offset {}", offset);
  }
  return joined(arrays, "; ");
}

}  // namespace mkt::cli
