#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "catalogue/verifier.h"
#include "cli/certifying.h"
#include "cli/commands.h"
#include "cli/failure.h"
#include "cli/gap_commands.h"
#include "cli/problem_options.h"
#include "cli/report.h"
#include "cli/tour_files.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "enumerator/engines.h"
#include "merge/join.h"
#include "merge/run_finder.h"
#include "merge/summary.h"
#include "reading/grid_reader.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostCommandsShown = 100;

struct MergeOptions {
  std::vector<std::string> inputs;
  std::string out;
  ProblemOptions problem;
  std::string orientation = "frenicle";
  bool json = false;
};

struct Inputs {
  std::vector<RunDirectory> directories;
  std::vector<Tour> tours;
  /// Where each tour stands.
  std::vector<std::string> places;
};

void read_tours(const std::string& file, Inputs& inputs) {
  for (FoundTour& found : require_tours(file)) {
    const std::string place = place_of(file, found);
    if (!found.faults.empty()) throw InputError(place + ": " + join_faults(found.faults));
    for (const std::string& note : found.notes) log(fmt::format("{}: {}", place, note));
    inputs.tours.push_back(std::move(found.grid));
    inputs.places.push_back(place);
  }
}

Inputs read_inputs(const std::vector<std::string>& names) {
  Inputs inputs;
  RunFinder finder;
  for (const std::string& name : names) {
    fs::is_directory(name) ? finder.add(name) : read_tours(name, inputs);
  }
  log_passed_over(finder);
  inputs.directories = finder.runs();
  return inputs;
}

/// The most that can be asked of the sums, such that all the tours are solutions.
Sums sums_in_common(const std::vector<Tour>& tours) {
  const auto all_have = [&](Sums sums) {
    const Problem problem{.board = tours.front().board(), .sums = sums};
    return std::ranges::all_of(
        tours, [&](const Tour& tour) { return solution_faults(tour, problem).empty(); });
  };
  Sums sums{all_have({true, false}), all_have({false, true})};
  for (const MagicDiagonals diagonals : {MagicDiagonals::kAtLeastOne, MagicDiagonals::kBoth}) {
    if (all_have({false, false, diagonals})) sums.diagonals = diagonals;
  }
  return sums;
}

/// The problem is that of the options, else of the directories, else of the tours.
Ledger choose_ledger(const MergeOptions& options, const Inputs& inputs) {
  if (options.problem.empty()) {
    if (!inputs.directories.empty()) return inputs.directories.front().ledger();
    if (RunDirectory::exists_at(options.out)) return RunDirectory::open(options.out).ledger();
    return Ledger({.board = inputs.tours.front().board(), .sums = sums_in_common(inputs.tours)});
  }
  const Problem stated = options.problem.problem(
      inputs.tours.empty() ? std::nullopt : std::optional(inputs.tours.front().board()));
  return RunDirectory::ledger_for(
      inputs.directories.empty() ? fs::path(options.out) : inputs.directories.front().path(),
      stated, fastest_tree(stated, {}, tree_names(stated)));
}

/// Parts of one problem add up only within one tree. Throws InputError, with a merge for each.
void require_one_tree(const std::vector<RunDirectory>& directories, const Problem& problem,
                      const std::string& out) {
  std::map<std::string, std::string> paths_by_tree;
  for (const RunDirectory& directory : directories) {
    if (directory.ledger().problem() != problem) return;
    paths_by_tree[directory.ledger().tree().name()] += " " + shell_word(directory.path().string());
  }
  if (paths_by_tree.size() < 2) return;
  std::string text =
      "these runs divide the problem in different ways, so their parts do not add up. Join those "
      "of one way, and that merge prints how to finish them:";
  for (const auto& [tree, paths] : paths_by_tree) {
    text += fmt::format("\n  mkt merge{} --out {}", paths, shell_word(out + "-" + tree));
  }
  throw InputError(text);
}

bool are_solutions(const Inputs& inputs, const Problem& problem) {
  bool all = true;
  for (std::size_t i = 0; i < inputs.tours.size(); ++i) {
    const std::vector<std::string> faults = solution_faults(inputs.tours[i], problem);
    if (!faults.empty()) log(fmt::format("{}: {}", inputs.places[i], join_faults(faults)));
    all = all && faults.empty();
  }
  if (!all) log(fmt::format("mkt: nothing was merged, as not all are {}", describe(problem)));
  return all;
}

void print_json(const fs::path& out, const Survey& survey, const std::vector<std::string>& commands,
                const std::optional<std::string>& array) {
  Json json = report_json(out, survey);
  json["commands"] = commands;
  json["array"] = array;
  fmt::print("{}\n", indented(json));
}

ExitCode refuse(const MergeOptions& options, const Survey& survey) {
  options.json ? print_json(options.out, survey, {}, {}) : fmt::print("{}", report_text(survey));
  log(
      fmt::format("mkt: nothing was merged, and {} is as it was. Remove the lines or the inputs "
                  "that are wrong, and merge again.",
                  options.out));
  return ExitCode::kCheckFailed;
}

/// There must be a command.
std::string gaps_text(const std::vector<std::string>& commands,
                      const std::optional<SliceProgress>& slices) {
  std::string text = "To fill the gaps:";
  for (std::size_t i = 0; i < std::min(commands.size(), kMostCommandsShown); ++i) {
    text += "\n  " + commands[i];
  }
  if (commands.size() > kMostCommandsShown) {
    text += fmt::format("\nand {} more, which --json lists.", commands.size() - kMostCommandsShown);
  }
  if (!slices || slices->unfinished.empty()) return text;
  return text + "\nOr submit the job array again with " + array_options(*slices) +
         ", and merge again.";
}

void print_report(const RunDirectory& out, const Survey& survey, bool as_json) {
  const std::optional<SliceProgress> slices = slice_progress(out.ledger(), survey);
  std::optional<std::string> advice = out_of_reach_text(out, survey);
  std::vector<std::string> commands;
  if (!advice) commands = gap_commands(out, survey, slices);
  if (!commands.empty()) advice = gaps_text(commands, slices);
  if (as_json) {
    print_json(out.path(), survey, commands, array_list(slices));
  } else {
    fmt::print("{}{}The catalogue is in {}.\n", report_text(survey),
               receipts_text(survey, out.path()), out.catalogue().string());
  }
  if (advice) fmt::print(as_json ? stderr : stdout, "{}\n", *advice);
}

ExitCode merge(const MergeOptions& options) {
  const Orientation orientation = parse_orientation(options.orientation);
  Inputs inputs = read_inputs(options.inputs);
  const Ledger ledger = choose_ledger(options, inputs);
  require_one_tree(inputs.directories, ledger.problem(), options.out);
  for (const RunDirectory& directory : inputs.directories) directory.require_same(ledger);
  if (!are_solutions(inputs, ledger.problem())) return ExitCode::kCheckFailed;

  Join join(ledger, std::move(inputs.directories), std::move(inputs.tours), options.out);
  const Survey& survey = join.survey();
  log_troubles(survey);
  if (!survey.faults.empty() && join.brings_anything()) return refuse(options, survey);
  const RunDirectory out = join.write();
  keep_up_with_journal(out, [&] {
    join.read_on(out);
    announce_catalogue(survey);
    write_results(out, survey, {.title = describe(ledger.problem()), .orientation = orientation});
  });
  print_report(out, survey, options.json);
  return exit_code_for(survey, survey.complete());
}

}  // namespace

Command merge_command() {
  const auto options = std::make_shared<MergeOptions>();
  Command command{
      "merge",
      "Join run directories and files of tours, check them, and write the catalogue",
      {"mkt merge slices/ --out joined", "mkt merge results/8x8 --out checked",
       "mkt merge found.txt --sums diagonally-magic --out collection"},
      {{"INPUT", "", "Run directories, parents of many, or files of tours", &options->inputs, true},
       {"--out", "DIR", "The run directory to join them into", &options->out, true},
       {"--orientation", "NAME", "frenicle (default) or odd-corner", &options->orientation},
       json_option(options->json)},
      [options] { return resumably([&] { return merge(*options); }); }};
  options->problem.declare(command.options);
  return command;
}

}  // namespace mkt::cli
