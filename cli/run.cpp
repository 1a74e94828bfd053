#include <fmt/core.h>

#include <memory>
#include <system_error>
#include <utility>

#include "catalogue/grid_writer.h"
#include "cli/advice.h"
#include "cli/certifying.h"
#include "cli/commands.h"
#include "cli/failure.h"
#include "cli/problem_options.h"
#include "cli/processes.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/run_request.h"
#include "cli/wording.h"

namespace mkt::cli {
namespace {

/// A run that is shorter ends before anyone wants to see a tour from it.
constexpr double kShowTourSeconds = 5;

struct RunOptions {
  ProblemOptions problem;
  SelectionOptions selection;
  RunManner manner;
  CertifyOptions certifying;
  std::optional<std::string> directory;
  std::optional<int> threads;
  std::optional<std::string> time_limit;
  bool json = false;
};

void tell_estimate(const Problem& problem, double cpu_seconds, bool is_known, int workers) {
  const double seconds = cpu_seconds / workers;
  const std::string threads = count_of(static_cast<std::uint64_t>(workers), "thread");
  log(fmt::format("{} Ctrl-C stops, and the same command resumes.",
                  is_known ? fmt::format("About {} on {}.", format_duration(seconds), threads)
                           : "The ETA follows once the work so far can tell it."));
  warn_if_too_long(problem, seconds);
}

RunRequest request_of(const RunOptions& options) {
  RunRequest request =
      run_request(options.problem.problem(), options.selection.selection(), options.manner);
  if (options.directory) request.directory = *options.directory;
  options.certifying.apply_to(request);
  return request;
}

ExitCode report(const RunOptions& options, RunResult result) {
  Survey& survey = result.survey;
  const bool has_list = !survey.only_counted;
  survey.only_counted |= options.manner.count_only;
  log_troubles(survey);
  if (options.json) {
    Json processes = Json::array();
    for (const std::uint64_t nodes : result.nodes_by_mpi_rank) {
      processes.push_back(Json::object({{"nodes", nodes}}));
    }
    Json json = report_json(result.directory.path(), survey);
    json["selection_complete"] = result.is_done && survey.faults.empty();
    json["ranks"] = processes;
    json["catalogue_stale"] = result.is_catalogue_stale;
    fmt::print("{}\n", indented(json));
    if (result.is_catalogue_stale) log(stale_catalogue_text(result.directory.path()));
    return exit_code_for(survey, result.is_done);
  }
  fmt::print("{}", report_text(survey));
  if (result.is_catalogue_stale) {
    fmt::print("{}\n", stale_catalogue_text(result.directory.path()));
  } else if (has_list && survey.numbered > 0) {
    fmt::print("The tours are in {}.\n", (result.directory.catalogue() / "tours.txt").string());
  }
  fmt::print("{}", certified_run_text(result));
  if (!result.is_done) {
    if (survey.asked_gaps != survey.gaps) fmt::print("{}", asked_part_text(survey.asked, false));
    fmt::print("Stopped early. The same command resumes.\n");
  } else if (!survey.gaps.empty()) {
    fmt::print("{}", asked_part_text(survey.asked, true));
  }
  return exit_code_for(survey, result.is_done);
}

ExitCode take_part(const RunOptions& options, ProcessGroup& group, const Stop& stop) {
  const RunRequest request = request_of(options);
  ProgressBar bar;
  bool is_long = false;
  RunCallbacks callbacks = run_callbacks(stop, bar);
  callbacks.on_begin = [&](bool resumes) {
    announce_search(request, resumes);
    warn_if_portable(request.search.isa);
  };
  callbacks.on_estimate = [&](double cpu_seconds, bool is_known) {
    is_long = cpu_seconds / group.threads() >= kShowTourSeconds;
    if (is_long) tell_estimate(request.problem, cpu_seconds, is_known, group.threads());
  };
  callbacks.on_first_tour = [&](const Tour& tour) {
    if (is_long) bar.say("The first tour found:\n" + format_grid(tour));
  };
  callbacks.on_recorded = [&] {
    bar.finish();
    release_interrupt();
  };
  try {
    std::optional<RunResult> result = carry_out_run(request, group, callbacks);
    return result ? report(options, std::move(*result)) : ExitCode::kDone;
  } catch (const std::system_error& error) {
    bar.finish();
    return report_failed_write(error);
  }
}

ExitCode run(const RunOptions& options) {
  const Stop stop(options.time_limit);
  const std::string part = options.selection.selection().flags();
  return in_every_process({part, !part.empty()}, options.threads,
                          [&](ProcessGroup& group) { return take_part(options, group, stop); });
}

}  // namespace

Command run_command() {
  const auto options = std::make_shared<RunOptions>();
  Command command{"run",
                  "Find every tour of a problem, and catalogue them; the same command resumes",
                  {"mkt run --board 6x6 --sums ranks", "mkt run --units c8-e1",
                   "mkt run --time-limit 30m", "mkt run --sums diagonally-magic --certify",
                   "mkt run --slice 3/64", "mpirun -n 4 --bind-to none mkt run --dir /shared/8x8"},
                  {},
                  [options] { return run(*options); }};
  options->problem.declare(command.options);
  options->selection.declare(command.options);
  command.options.insert(
      command.options.end(),
      {{"--dir", "DIR", "The run directory (default: under runs/)", &options->directory},
       threads_option(options->threads),
       time_limit_option(options->time_limit)});
  options->certifying.declare(command.options);
  options->manner.declare(command.options);
  command.options.push_back(json_option(options->json));
  options->manner.kernel.declare(command.options);
  return command;
}

}  // namespace mkt::cli
