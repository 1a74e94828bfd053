#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <system_error>
#include <utility>

#include "catalogue/grid_writer.h"
#include "catalogue/verifier.h"
#include "cli/commands.h"
#include "cli/problem_options.h"
#include "cli/process_group.h"
#include "cli/progress.h"
#include "cli/recorder.h"
#include "cli/report.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "merge/summary.h"
#include "partition/ledger/measure.h"
#include "partition/ledger/problem_fields.h"
#include "partition/ledger/slice.h"
#include "partition/schedule/estimate.h"
#include "partition/schedule/scheduler.h"
#include "partition/schedule/work_order.h"

namespace mkt::cli {
namespace {

constexpr double kTooLongSeconds = 30 * 86400.0;
/// A run that is shorter ends before anyone wants to see a tour from it.
constexpr double kShowTourSeconds = 5;
/// So much finished work prices the rest better than a quick sample of its scattered gaps.
constexpr double kTellingCpuSeconds = 30;

struct RunOptions {
  ProblemOptions problem;
  SelectionOptions selection;
  KernelOptions kernel;
  std::optional<std::string> directory;
  std::optional<int> threads;
  std::optional<std::string> time_limit;
  bool count_only = false;
  bool no_theory = false;
  bool json = false;
};

/// Such as runs/8x8-ranks-files-closed-slice-3-of-64.
std::string default_directory(const Ledger& ledger, const RunOptions& options) {
  Entry fields("problem");
  add_problem_fields(fields, ledger.problem());
  std::vector<std::string> words;
  for (const auto& [key, value] : fields.fields()) {
    if (key == "given" || key == "diagonal-sums" || value.empty()) words.push_back(key);
    if (!value.empty()) words.push_back(key == "given" ? ledger.id().substr(0, 8) : value);
  }
  if (options.selection.slice) {
    const Slice slice = Slice::parse(*options.selection.slice);
    words.push_back(fmt::format("slice-{}-of-{}", slice.index, slice.count));
  }
  std::string name = joined(words, "-");
  std::replace(name.begin(), name.end(), ',', '-');
  return "runs/" + name;
}

void tell_estimate(const Problem& problem, double cpu_seconds, int workers) {
  const double seconds = cpu_seconds / workers;
  if (seconds < kShowTourSeconds) return;
  log(fmt::format("A first rough estimate: {} on {}. Ctrl-C stops, and the same command resumes.",
                  format_duration(seconds),
                  count_of(static_cast<std::uint64_t>(workers), "thread")));
  if (seconds < kTooLongSeconds) return;
  log(
      fmt::format("warning: this search is too long to finish here. What can be done:\n"
                  "  examples, quickly:    mkt find {0}\n"
                  "  a smaller problem:    add --symmetry, --quartes or --given\n"
                  "  a closer estimate:    mkt estimate {0}\n"
                  "  many machines:        mpirun, or --slice K/M",
                  problem_flags(problem)));
}

class Run {
 public:
  Run(const RunOptions& options, ProcessGroup& group, const Stop& stop)
      : options_(options),
        group_(group),
        stop_(stop),
        ledger_(options.problem.problem()),
        selection_(options.selection.selection().region(ledger_)),
        search_(options.kernel.search_options()) {
    search_.count_only = options.count_only;
    searcher_ = make_searcher(ledger_.problem(), search_);
  }

  ExitCode take_part() {
    const auto factory = [&](const Ledger&) -> WorkerFactory {
      return [&](const std::string&) {
        return Walker(ledger_.tree(), make_searcher(ledger_.problem(), search_),
                      search_.count_only);
      };
    };
    const std::string request = "mkt run " + problem_flags(ledger_.problem(), ledger_.id()) +
                                (options_.count_only ? " --count-only" : "");
    return group_.leads(request, stop_, factory) ? lead() : ExitCode::kDone;
  }

 private:
  ExitCode lead() {
    nodes_by_mpi_rank_.resize(group_.processes());
    const RunDirectory directory = RunDirectory::claim(
        options_.directory.value_or(default_directory(ledger_, options_)), ledger_);
    Survey survey = survey_journal(ledger_, directory.journal(), options_.count_only);
    if (const auto proof = options_.no_theory ? std::nullopt : rule_out(ledger_.problem())) {
      settle_by_theory(survey, *proof);
    }
    try {
      if (const Region left = selection_.intersected(survey.gaps); !left.empty()) {
        log(fmt::format("{} {}, in {}.",
                        left == selection_ ? "Searching for" : "Resuming the search for",
                        describe(ledger_.problem()), directory.path().string()));
        const std::optional<double> cpu_seconds = estimate(left, survey);
        const std::uint64_t tours = std::exchange(survey, Survey(ledger_.problem())).numbered;
        if (cpu_seconds) search(directory, left, *cpu_seconds, tours);
        release_interrupt();
        survey = survey_journal(ledger_, directory.journal(), options_.count_only);
      }
      write_results(directory, survey, {.title = describe(ledger_.problem())});
    } catch (const StorageError& error) {
      return report_failed_write(error);
    } catch (const std::system_error& error) {
      return report_failed_write(error);
    }
    return report(directory, std::move(survey));
  }

  /// In CPU seconds. Nothing, if a stop comes first.
  std::optional<double> estimate(const Region& left, const Survey& survey) {
    if (left == survey.asked_gaps && survey.cost.cpu_seconds >= kTellingCpuSeconds) {
      if (const auto priced = cpu_seconds_left(ledger_.tree(), survey)) return priced;
    }
    const auto sample =
        sample_region(ledger_.tree(), left, *searcher_, {}, 0, [&] { return stop_.requested(); });
    return sample ? std::optional(sample->cpu_seconds) : std::nullopt;
  }

  void search(const RunDirectory& directory, const Region& left, double cpu_seconds,
              std::uint64_t tours_before) {
    const Tree& tree = ledger_.tree();
    tell_estimate(ledger_.problem(), cpu_seconds, group_.threads());

    Recorder recorder(ledger_, directory.journal(), command(), searcher_->name(), group_);
    Progress progress(share_of(tree, selection_), share_of(tree, left), cpu_seconds, tours_before);
    bool wants_tour = tours_before == 0 && cpu_seconds / group_.threads() >= kShowTourSeconds;
    const auto keep = [&](Outcome outcome) {
      Record& record = outcome.record;
      recorder.keep(record);
      nodes_by_mpi_rank_.at(outcome.mpi_rank) += record.nodes;
      const auto weight = static_cast<std::uint64_t>(tree.units()[record.stretch.unit].weight);
      progress.add(share_of(tree, record.stretch), record.cpu_seconds, weight * record.count);
      if (!wants_tour || !record.tours || record.tours->empty()) return;
      const Tour& tour = record.tours->front();
      if (!solution_faults(tour, ledger_.problem()).empty()) return;
      progress.say("The first tour found:\n" + format_grid(tour));
      wants_tour = false;
    };
    const auto tick = [&] {
      progress.tick();
      return stop_.requested();
    };
    group_.work(ledger_, [&](WorkerPool& pool) {
      const std::uint64_t blocks = blocks_for(cpu_seconds, pool.size());
      Scheduler(tree, pool).run({order_work(tree, left, blocks)}, {keep, tick});
    });
    recorder.sync();
  }

  [[nodiscard]] std::string command() const {
    return "mkt run " + problem_flags(ledger_.problem()) +
           options_.selection.selection().flags(ledger_.tree()) + options_.kernel.flags() +
           (options_.count_only ? " --count-only" : "") +
           (options_.no_theory ? " --no-theory" : "");
  }

  [[nodiscard]] ExitCode report(const RunDirectory& directory, Survey survey) const {
    const bool is_done = selection_.intersected(survey.gaps).empty();
    const bool has_list = !survey.only_counted;
    survey.only_counted |= options_.count_only;
    log_troubles(survey);
    if (options_.json) {
      Json json = report_json(directory, survey);
      Json processes = Json::array();
      for (const std::uint64_t nodes : nodes_by_mpi_rank_)
        processes.push(Json::object({{"nodes", nodes}}));
      json.set("selection_complete", is_done && survey.faults.empty()).set("ranks", processes);
      fmt::print("{}\n", json.pretty());
      return exit_code_for(survey, is_done);
    }
    fmt::print("{}", report_text(survey));
    if (has_list && survey.numbered > 0) {
      fmt::print("The tours are in {}.\n", (directory.catalogue() / "tours.txt").string());
    }
    if (!is_done) fmt::print("Stopped early. The same command resumes.\n");
    if (is_done && !survey.gaps.empty()) fmt::print("The part that was asked for is finished.\n");
    return exit_code_for(survey, is_done);
  }

  const RunOptions& options_;
  ProcessGroup& group_;
  const Stop& stop_;
  Ledger ledger_;
  Region selection_;
  SearchOptions search_;
  std::unique_ptr<Searcher> searcher_;
  std::vector<std::uint64_t> nodes_by_mpi_rank_;
};

ExitCode run(const RunOptions& options) {
  const Stop stop(options.time_limit);
  return ProcessGroup::assemble(
      options.threads, [&](ProcessGroup& group) { return Run(options, group, stop).take_part(); });
}

}  // namespace

Command run_command() {
  const auto options = std::make_shared<RunOptions>();
  Command command{
      "run",
      "Find every tour of a problem, and catalogue them; the same command resumes",
      {"mkt run --board 6x6 --sums ranks", "mkt run --units c8-e1", "mkt run --time-limit 30m",
       "mkt run --slice 3/64", "mpirun -n 4 --bind-to none mkt run --dir /shared/8x8"},
      {},
      [options] { return run(*options); }};
  options->problem.declare(command.options);
  options->selection.declare(command.options);
  command.options.insert(
      command.options.end(),
      {{"--dir", "DIR", "The run directory (default: under runs/)", &options->directory},
       threads_option(options->threads),
       time_limit_option(options->time_limit),
       {"--count-only", "", "Count the tours without keeping them", &options->count_only},
       {"--no-theory", "", "Search even where a theorem says none", &options->no_theory},
       json_option(options->json)});
  options->kernel.declare(command.options);
  return command;
}

}  // namespace mkt::cli
