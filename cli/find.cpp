#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <limits>
#include <memory>

#include "catalogue/formats/records.h"
#include "catalogue/grid_writer.h"
#include "catalogue/verifier.h"
#include "cli/advice.h"
#include "cli/commands.h"
#include "cli/find_report.h"
#include "cli/problem_options.h"
#include "cli/processes.h"
#include "cli/stop.h"
#include "cli/tour_files.h"
#include "cli/unit_report.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "runner/find.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

struct FindOptions {
  ProblemOptions problem;
  std::optional<std::uint64_t> limit;
  std::string time_limit = "5m";
  std::optional<std::string> from;
  /// The other options go straight into it.
  FindRequest request;
  std::optional<int> threads;
  bool json = false;
};

/// The tours of --from are turned so that they suit the problem.
FindRequest request_of(const FindOptions& options) {
  std::vector<FoundTour> tours;
  if (options.from) tours = require_tours(*options.from);
  FindRequest request = options.request;
  request.problem = options.problem.problem(
      tours.empty() ? std::nullopt : std::optional(tours.front().grid.board()));
  request.limit =
      options.limit.value_or(request.each_unit ? std::numeric_limits<std::uint64_t>::max() : 1);
  if (!options.from || rule_out(request.problem)) return request;
  const Problem base = base_of(request.problem);
  for (const FoundTour& found : tours) {
    std::vector<std::string> faults = faults_of(found);
    if (faults.empty() && solving_images(found.grid, base).empty()) {
      faults = solution_faults(found.grid, base);
    }
    if (!faults.empty()) {
      throw InputError(fmt::format("{}: cannot walk on from this grid: {}",
                                   place_of(*options.from, found), join_faults(faults)));
    }
    request.finder.starts.push_back(solving_images(found.grid, base).front());
  }
  return request;
}

class Find {
 public:
  explicit Find(const FindOptions& options) : options_(options), request_(request_of(options)) {}

  ExitCode take_part(ProcessGroup& group, const Stop& stop) {
    FindCallbacks callbacks;
    callbacks.must_stop = [&] { return failure_ || stop.requested(); };
    callbacks.on_begin = [&](std::uint64_t seed, std::uint64_t held) {
      if (request_.collection && held > 0) {
        log(fmt::format("{} holds {} already.", *request_.collection, count_of(held, "solution")));
      }
      log(fmt::format("Looking for {}, on {}, with seed {}.", describe(request_.problem),
                      count_of(static_cast<std::uint64_t>(group.threads()), "thread"), seed));
      if (const auto answer = stored_answer(request_.problem)) log(*answer);
    };
    callbacks.on_tour = [&](const Tour& tour) { print(tour); };
    callbacks.on_false_tour = [&](const Tour& tour, const std::vector<std::string>& faults) {
      log(fmt::format("mkt: the finder has a bug. It offered this grid, in which {}:\n{}",
                      join_faults(faults), format_grid(tour)));
      failure_ = ExitCode::kCheckFailed;
    };
    callbacks.on_unsaved = [&](const std::exception& error) {
      log(fmt::format("mkt: {}. The tours that it lacks are on standard output.", error.what()));
      failure_ = ExitCode::kUnfinished;
    };
    const std::optional<FindResult> result = carry_out_find(request_, group, callbacks);
    return result ? report(*result) : ExitCode::kDone;
  }

 private:
  void print(const Tour& tour) {
    const std::optional<std::string> known = haul_.add(tour);
    if (options_.json) {
      tours_.emplace_back(grid_json(tour))["known"] = known;
      return;
    }
    fmt::print("{}\n", format_grid(tour));
    if (std::fflush(stdout) != 0 && !has_lost_the_reader()) failure_ = ExitCode::kUnfinished;
  }

  [[nodiscard]] ExitCode report(const FindResult& result) const {
    const bool is_done = result.impossible || result.is_done;
    if (result.impossible) {
      fmt::print(options_.json ? stderr : stdout, "Problem: {}.\n{}", describe(request_.problem),
                 impossibility_text(*result.impossible));
    } else {
      log(fmt::format(
          "Found {}{} in {} of CPU time.{}", count_of(result.found, "tour"),
          is_done || request_.each_unit ? "" : fmt::format(" of the {} asked for", request_.limit),
          format_duration(result.cpu_seconds), haul_.text()));
      if (result.map) {
        log(verdicts_text(*result.map, result.units) +
            whereabouts_text(result, result.only_in_starts, options_.from) +
            whereabouts_text(result, result.only_in_collection, request_.collection));
      }
    }
    if (!is_done && !failure_) {
      log(shortfall_text(request_, options_.problem.flags(request_.problem), result));
    }
    if (options_.json) print_json(result);
    return failure_.value_or(is_done ? ExitCode::kDone : ExitCode::kUnfinished);
  }

  void print_json(const FindResult& result) const {
    const std::optional<Tour>& nearest = result.approach.nearest;
    const bool shows_nearest = nearest && result.solutions == 0 && !result.map;
    Json json = Json::object(
        {{"tours", tours_},
         {"families", haul_.families()},
         {"impossible", result.impossible ? Json(result.impossible->argument) : Json()},
         {"nearest", shows_nearest ? grid_json(*nearest) : Json()},
         {"seed", result.seed},
         {"nodes", result.approach.nodes},
         {"cpu_seconds", result.cpu_seconds}});
    if (result.map) {
      Json& units = json["units"] = Json::array();
      for (const int unit : result.units) units.push_back(unit_json(*result.map, unit));
    }
    fmt::print("{}\n", one_line(json));
  }

  const FindOptions& options_;
  FindRequest request_;
  Haul haul_;
  Json tours_ = Json::array();
  std::optional<ExitCode> failure_;
};

ExitCode find(const FindOptions& options) {
  const Stop stop(options.time_limit);
  return in_every_process({}, options.threads, [&](ProcessGroup& group) {
    return Find(options).take_part(group, stop);
  });
}

}  // namespace

Command find_command() {
  const auto options = std::make_shared<FindOptions>();
  Command command{"find",
                  "Find examples quickly, where a whole search is out of reach",
                  {"mkt find --board 12x12 --sums diagonally-magic --closed",
                   "mkt find --board 10x10 --sums ranks --strict --varied --limit 100",
                   "mkt find --board 10x10 --sums ranks --each-unit --out ends.txt",
                   "mkt find --board 10x10 --magic-lines 18", "mkt find --given puzzle.txt",
                   "mkt find --from mine.txt --sums diagonally-magic"},
                  {},
                  [options] { return find(*options); }};
  options->problem.declare(command.options);
  command.options.insert(
      command.options.end(),
      {{"--limit", "N", "Stop after so many classes of tours (default 1)", &options->limit},
       {"--varied", "", "No two tours share 80% of their moves", &options->request.finder.varied},
       {"--units", "LIST", "Only tours with these end pairs, such as c8-e1,a8-h6",
        &options->request.units},
       {"--each-unit", "", "One tour for each end pair; with --out it resumes",
        &options->request.each_unit},
       {"--time-limit", "TIME", "Stop after a time such as 90s or 2h (default 5m)",
        &options->time_limit},
       {"--seed", "N", "With one thread, the same seed gives the same tours (default: random)",
        &options->request.seed},
       {"--from", "FILE", "Walk on from these tours too; they set the board", &options->from},
       {"--out", "FILE", "Append the tours, and skip the classes that are there",
        &options->request.collection},
       {"--without", "SOURCE",
        fmt::format("Switch off a source of tours: {}", fmt::join(finder::kSourceNames, ", ")),
        &options->request.finder.without},
       threads_option(options->threads),
       json_option(options->json)});
  return command;
}

}  // namespace mkt::cli
