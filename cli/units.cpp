#include <fmt/core.h>

#include <filesystem>
#include <memory>

#include "cli/commands.h"
#include "cli/output_file.h"
#include "cli/problem_options.h"
#include "cli/report.h"
#include "cli/tour_files.h"
#include "cli/unit_report.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "merge/evidence.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

struct UnitsOptions {
  ProblemOptions problem;
  std::vector<std::string> paths;
  std::optional<std::string> svg;
  bool json = false;
};

ExitCode list_units(const UnitsOptions& options) {
  const Problem problem = options.problem.problem();
  const std::unique_ptr<Tree> tree = make_tree(problem, kEndsTree);
  log(fmt::format("The {} fall into {}. Each stands for its images.", describe(problem),
                  count_of(tree->units().size(), "unit")));
  Json units = Json::array();
  for (const Unit& unit : tree->units()) {
    units.push_back(Json::object({{"name", unit.name}, {"images", unit.weight}}));
    if (!options.json) fmt::print("{}\t{}\n", unit.name, unit.weight);
  }
  if (options.json) {
    fmt::print("{}\n", indented({{"problem", describe(problem)}, {"units", units}}));
  }
  return ExitCode::kDone;
}

struct TourFile {
  std::string path;
  std::vector<FoundTour> tours;
};

/// That of the runs, if there are any. Else the first tour sets the board.
Problem problem_of(const UnitsOptions& options, const std::vector<RunDirectory>& runs,
                   const std::vector<TourFile>& files) {
  if (runs.empty()) {
    if (files.empty()) return options.problem.problem();
    return options.problem.problem(files.front().tours.front().grid.board());
  }
  const Problem& problem = runs.front().ledger().problem();
  if (!options.problem.empty() && options.problem.problem(problem.board) != problem) {
    throw InputError(fmt::format("the run is of the {}, and the options state another problem",
                                 describe(problem)));
  }
  return problem;
}

/// False if the journals have faults. They then settle nothing. Runs that kept their tours join
/// the `sources`.
bool add_runs(UnitMap& map, const std::vector<RunDirectory>& runs,
              std::vector<std::string>& sources) {
  if (runs.empty()) return true;
  const Ledger& ledger = runs.front().ledger();
  if (ledger.tree().name() != kEndsTree) {
    throw InputError(
        fmt::format("{0} is not divided by pairs of ends, so it settles none of them: map its "
                    "tours, in {0}/catalogue/tours.txt, or search with --units in a new directory",
                    runs.front().path().string()));
  }
  Evidence evidence(ledger);
  for (const RunDirectory& run : runs) {
    run.require_same(ledger);
    evidence.read(run.journal());
  }
  const Survey survey = evidence.survey(true);
  log_troubles(survey);
  for (const int unit : map.all_units()) {
    const UnitSurvey& searched = survey.units.at(unit);
    map.add_count(unit, searched.tours, searched.complete && survey.faults.empty());
  }
  if (!survey.only_counted) {
    for (const RunDirectory& run : runs) sources.push_back(run.path().string());
  }
  return survey.faults.empty();
}

void add_tours(UnitMap& map, const TourFile& file) {
  std::size_t others = 0;
  for (const FoundTour& found : file.tours) {
    const std::vector<Tour> images =
        faults_of(found).empty() ? solving_images(found.grid, map.problem()) : std::vector<Tour>{};
    for (const Tour& image : images) map.add_tour(image);
    if (images.empty()) ++others;
  }
  if (others == file.tours.size()) {
    throw InputError(fmt::format("{} holds none of the {}; state its problem, as with --sums",
                                 file.path, describe(map.problem())));
  }
  if (others > 0) {
    log(fmt::format("{}: passed over {}.", file.path,
                    count_of(others, "grid that is no solution", "grids that are no solutions")));
  }
}

bool is_consistent(const UnitMap& map) {
  bool is_sound = true;
  for (const int unit : map.all_units()) {
    if (!map[unit].conflict()) continue;
    log(fmt::format("mkt: a run counted no tour in {}, but there is one.", map.units()[unit].name));
    is_sound = false;
  }
  return is_sound;
}

void print_table(const UnitMap& map) {
  fmt::print("unit\timages\tverdict\ttours\n");
  for (const int unit : map.all_units()) {
    const UnitFacts& facts = map[unit];
    fmt::print("{}\t{}\t{}\t{}\n", map.units()[unit].name, map.units()[unit].weight,
               name_of(facts.verdict()),
               facts.counted ? fmt::format("{}{}", *facts.counted, facts.is_settled ? "" : "+")
                             : std::string("-"));
  }
}

ExitCode map_units(const UnitsOptions& options) {
  const std::optional<OutputFile> picture =
      options.svg ? std::optional(OutputFile{"--svg", *options.svg}) : std::nullopt;
  RunFinder finder;
  std::vector<TourFile> files;
  if (picture && options.paths.empty()) check_outputs({*picture}, "");
  for (const std::string& path : options.paths) {
    if (picture) check_outputs({*picture}, path);
    if (std::filesystem::is_directory(path)) {
      finder.add(path);
    } else {
      files.push_back({path, require_tours(path)});
    }
  }
  log_passed_over(finder);
  UnitMap map(problem_of(options, finder.runs(), files));
  std::vector<std::string> sources;
  const bool are_runs_sound = add_runs(map, finder.runs(), sources);
  for (const TourFile& file : files) {
    add_tours(map, file);
    sources.push_back(file.path);
  }

  log(fmt::format("Problem: {}.\n{}", describe(map.problem()),
                  verdicts_text(map, map.all_units())));
  if (picture) picture->save(unit_picture(map, sources));
  if (options.json) {
    Json units = Json::array();
    for (const int unit : map.all_units()) units.push_back(unit_json(map, unit));
    fmt::print("{}\n", indented({{"problem", describe(map.problem())}, {"units", units}}));
  } else if (options.svg != "-") {
    print_table(map);
  }
  return is_consistent(map) && are_runs_sound ? ExitCode::kDone : ExitCode::kCheckFailed;
}

ExitCode show_units(const UnitsOptions& options) {
  if (options.json && options.svg == "-") {
    throw InputError("--json and --svg - would both write to standard output");
  }
  return options.paths.empty() && !options.svg ? list_units(options) : map_units(options);
}

}  // namespace

Command units_command() {
  const auto options = std::make_shared<UnitsOptions>();
  Command command{
      "units",
      "List a problem's end pairs, or map which of them have tours",
      {"mkt units", "mkt units --board 6x6 --sums ranks --json",
       "mkt units runs/8x8-ranks-files --svg ends.svg", "mkt units found.txt --sums ranks"},
      {{"PATH", "", "Run directories and files of tours to map", &options->paths}},
      [options] { return show_units(*options); }};
  options->problem.declare(command.options);
  command.options.push_back({"--svg", "FILE", "Draw the map", &options->svg});
  command.options.push_back(json_option(options->json));
  return command;
}

}  // namespace mkt::cli
