#include <fmt/core.h>

#include <cstdio>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include "board/theory.h"
#include "catalogue/catalogue.h"
#include "catalogue/grid_writer.h"
#include "catalogue/verifier.h"
#include "cli/collection.h"
#include "cli/commands.h"
#include "cli/find_report.h"
#include "cli/problem_options.h"
#include "cli/process_group.h"
#include "cli/tour_files.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "enumerator/finder/finder.h"
#include "partition/ledger/problem_fields.h"
#include "partition/schedule/find_worker.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

struct FindOptions {
  ProblemOptions problem;
  std::uint64_t limit = 1;
  std::string time_limit = "5m";
  std::optional<std::uint64_t> seed;
  std::optional<std::string> from;
  std::optional<std::string> out;
  std::optional<int> threads;
  bool json = false;
};

/// The problem, and the tours of --from, turned so that they suit it.
struct Request {
  Problem problem;
  std::vector<Tour> starts{};
};

Request read_request(const FindOptions& options) {
  if (options.limit == 0) throw InputError("--limit must be at least 1");
  if (!options.from) return {options.problem.problem()};

  const std::vector<FoundTour> tours = require_tours(*options.from);
  ProblemOptions stated = options.problem;
  if (!stated.board && !stated.given) stated.board = tours.front().grid.board().name();
  Request request{stated.problem()};
  if (rule_out(request.problem)) return request;
  for (const FoundTour& found : tours) {
    std::vector<std::string> faults = faults_of(found);
    const auto start = faults.empty() ? as_start(found.grid, request.problem) : std::nullopt;
    if (start) {
      request.starts.push_back(*start);
      continue;
    }
    if (faults.empty()) faults = solution_faults(found.grid, base_of(request.problem));
    throw InputError(fmt::format("{}: cannot walk on from this grid: {}",
                                 place_of(*options.from, found), join_faults(faults)));
  }
  return request;
}

class Find {
 public:
  Find(const FindOptions& options, ProcessGroup& group, const Stop& stop)
      : options_(options),
        group_(group),
        stop_(stop),
        request_(read_request(options)),
        seed_(options.seed ? *options.seed : std::random_device{}()),
        known_(request_.problem) {}

  ExitCode take_part() {
    const auto factory = [&](const Ledger&) -> WorkerFactory {
      return [&](const std::string&) { return FindWorker(problem(), seed_, request_.starts); };
    };
    const Ledger ledger(problem());
    if (!group_.leads("mkt find " + problem_flags(problem(), ledger.id()), stop_, factory)) {
      return ExitCode::kDone;
    }
    if (const auto proof = rule_out(problem())) return report_impossible(*proof);
    require_findable(problem().board);
    if (options_.out) open_collection(*options_.out);
    log(fmt::format("Looking for {}, on {}, with seed {}.", describe(problem()),
                    count_of(static_cast<std::uint64_t>(group_.threads()), "thread"), seed_));

    FindEffort result;
    group_.work(ledger, [&](WorkerPool& pool) {
      result = find_with(problem().board, pool,
                         {[&](const Tour& tour) { keep(tour); },
                          [&] { return has_enough() || failure_ || stop_.requested(); }});
    });
    return report(result);
  }

 private:
  [[nodiscard]] const Problem& problem() const { return request_.problem; }
  [[nodiscard]] bool has_enough() const { return found_ == options_.limit; }

  /// A tour of the file counts as known whichever way up it stands.
  void open_collection(const std::string& path) {
    collection_.emplace(path);
    for (const Tour& tour : collection_->tours()) {
      for (const Symmetry& symmetry : symmetries_of(tour.board())) {
        const Tour image = symmetry.apply(tour);
        if (solution_faults(image, problem()).empty()) known_.add(image);
      }
    }
    if (known_.counts().arithmetic == 0) return;
    log(fmt::format("{} holds {} already.", path,
                    count_of(known_.counts().arithmetic, "solution")));
  }

  void keep(const Tour& tour) {
    if (const auto faults = solution_faults(tour, problem()); !faults.empty()) {
      log(fmt::format("mkt: the finder has a bug. It offered this grid, in which {}:\n{}",
                      join_faults(faults), format_grid(tour)));
      failure_ = ExitCode::kCheckFailed;
      return;
    }
    ++solutions_;
    if (has_enough() || !known_.add(tour)) return;
    ++found_;
    // The file comes first: a closed pipe ends the program.
    save(tour);
    if (options_.json) {
      tours_.push(grid_json(tour));
      return;
    }
    fmt::print("{}\n", format_grid(tour));
    if (std::fflush(stdout) != 0) failure_ = ExitCode::kBadInput;
  }

  void save(const Tour& tour) {
    if (!collection_) return;
    try {
      collection_->append(tour);
    } catch (const std::system_error& error) {
      log(fmt::format("mkt: {}. The tours that it lacks are on standard output.", error.what()));
      collection_.reset();
      failure_ = ExitCode::kBadInput;
    }
  }

  [[nodiscard]] ExitCode report_impossible(const Impossibility& proof) const {
    const std::string text =
        fmt::format("Problem: {}.\n{}", describe(problem()), impossibility_text(proof));
    fmt::print(options_.json ? stderr : stdout, "{}", text);
    if (options_.json) print_json({}, proof.argument);
    return ExitCode::kDone;
  }

  [[nodiscard]] ExitCode report(const FindEffort& result) const {
    log(fmt::format("Found {}{} in {} of CPU time.", count_of(found_, "new tour"),
                    has_enough() ? "" : fmt::format(" of the {} asked for", options_.limit),
                    format_duration(result.cpu_seconds)));
    if (!has_enough() && !failure_) log(shortfall_text(problem(), result.approach, solutions_));
    if (options_.json) print_json(result, std::nullopt);
    return failure_.value_or(has_enough() ? ExitCode::kDone : ExitCode::kUnfinished);
  }

  void print_json(const FindEffort& result, const std::optional<std::string>& argument) const {
    const std::optional<Tour>& nearest = result.approach.nearest;
    fmt::print("{}\n",
               Json::object({{"tours", tours_},
                             {"impossible", argument},
                             {"nearest", nearest && solutions_ == 0 ? grid_json(*nearest) : Json()},
                             {"seed", seed_},
                             {"nodes", result.approach.nodes},
                             {"cpu_seconds", result.cpu_seconds}})
                   .dump());
  }

  const FindOptions& options_;
  ProcessGroup& group_;
  const Stop& stop_;
  Request request_;
  std::uint64_t seed_;
  std::optional<Collection> collection_;
  /// The classes that were printed, or that the collection held.
  Catalogue known_;
  /// The solutions that the finders offered, and those of them that were new.
  std::uint64_t solutions_ = 0;
  std::uint64_t found_ = 0;
  Json tours_ = Json::array();
  std::optional<ExitCode> failure_;
};

ExitCode find(const FindOptions& options) {
  const Stop stop(options.time_limit);
  return ProcessGroup::assemble(
      options.threads, [&](ProcessGroup& group) { return Find(options, group, stop).take_part(); });
}

}  // namespace

Command find_command() {
  const auto options = std::make_shared<FindOptions>();
  Command command{
      "find",
      "Find examples quickly, where a whole search is out of reach",
      {"mkt find --board 12x12 --sums diagonally-magic --closed",
       "mkt find --board 10x10 --sums ranks --strict --limit 100 --out found.txt",
       "mkt find --given puzzle.txt", "mkt find --from mine.txt --sums diagonally-magic"},
      {},
      [options] { return find(*options); }};
  options->problem.declare(command.options);
  command.options.insert(
      command.options.end(),
      {{"--limit", "N", "Stop after so many new tours (default 1)", &options->limit},
       {"--time-limit", "TIME", "Stop after a time such as 90s or 2h (default 5m)",
        &options->time_limit},
       {"--seed", "N", "With one thread, the same seed gives the same tours (default: random)",
        &options->seed},
       {"--from", "FILE", "Walk on from these tours too; they set the board", &options->from},
       {"--out", "FILE", "Append the tours, and skip the classes that are there", &options->out},
       threads_option(options->threads),
       json_option(options->json)});
  return command;
}

}  // namespace mkt::cli
