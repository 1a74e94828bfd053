#include <fmt/core.h>

#include <memory>

#include "cli/advice.h"
#include "cli/commands.h"
#include "cli/failure.h"
#include "cli/processes.h"
#include "cli/progress.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "runner/audit.h"
#include "runner/audit_plan.h"
#include "support/error.h"
#include "support/json.h"

namespace mkt::cli {
namespace {

constexpr double kDefaultShare = 0.02;
constexpr std::size_t kMostMismatchesListed = 20;

struct AuditOptions {
  std::string directory;
  bool all = false;
  double share = kDefaultShare;
  std::vector<std::string> ways;
  std::uint64_t seed = 0;
  SelectionOptions selection;
  std::string isa;
  std::optional<int> threads;
  std::optional<std::string> time_limit;
  bool json = false;
};

std::string command_of(const AuditOptions& options) {
  return fmt::format("mkt audit DIR {} --seed {}{}{}",
                     options.all ? "--all" : fmt::format("--share {}", options.share), options.seed,
                     options.ways.empty() ? "" : " --way " + joined(options.ways, ","),
                     options.selection.selection().flags());
}

void print_audit_json(const AuditResult& result) {
  Json ways = Json::array();
  Cost total;
  double reference_share = 0;
  for (const WayResult& way : result.ways) {
    ways.push_back(Json::object({{"name", way.name},
                                 {"share", way.share},
                                 {"tours", way.tours},
                                 {"nodes", way.cost.nodes},
                                 {"cpu_seconds", way.cost.cpu_seconds}}));
    total.nodes += way.cost.nodes;
    total.cpu_seconds += way.cost.cpu_seconds;
    if (way.name == kReferenceWay) reference_share = way.share;
  }
  fmt::print("{}\n", indented(Json::object({{"finished", result.is_done},
                                            {"share", result.share},
                                            {"reference_share", reference_share},
                                            {"nodes", total.nodes},
                                            {"cpu_seconds", total.cpu_seconds},
                                            {"mismatches", result.mismatches.size()},
                                            {"ways", ways}})));
}

void print_audit_text(const AuditResult& result) {
  fmt::print("Problem: {}.\n", describe(result.problem));
  fmt::print("Searched again and compared, as a share of the finished work:\n");
  for (const WayResult& way : result.ways) {
    fmt::print("  {:<26} {:>8}  with {}, in {} of CPU time\n", way.name, format_share(way.share),
               count_of(way.tours, "recorded tour"), format_duration(way.cost.cpu_seconds));
  }
  fmt::print("  {:<26} {:>8}\n", "in any way", format_share(result.share));
  fmt::print("{}\n",
             result.mismatches.empty()
                 ? "No mismatch in what was compared."
                 : "FAILED: " + count_of(result.mismatches.size(), "mismatch", "mismatches") + ".");
  if (!result.is_done) fmt::print("Stopped early. The same command resumes.\n");
}

ExitCode report_audit(const AuditResult& result, bool as_json) {
  std::size_t listed = 0;
  for (const std::string& mismatch : result.mismatches) {
    if (++listed <= kMostMismatchesListed) log("mismatch: " + mismatch);
  }
  as_json ? print_audit_json(result) : print_audit_text(result);
  if (!result.mismatches.empty()) return ExitCode::kCheckFailed;
  return result.is_done ? ExitCode::kDone : ExitCode::kUnfinished;
}

ExitCode take_part(const AuditOptions& options, ProcessGroup& group, const Stop& stop) {
  const AuditRequest request{.directory = options.directory,
                             .share = options.all ? 1 : options.share,
                             .ways = options.ways,
                             .deadline = stop.deadline(),
                             .seed = options.seed,
                             .selection = options.selection.selection(),
                             .isa = options.isa,
                             .command = command_of(options)};
  ProgressBar bar;
  AuditCallbacks callbacks{.watch = watch_with(stop, bar)};
  callbacks.on_begin = [&] { warn_if_portable(options.isa); };
  callbacks.on_way = [&](const std::string& way) {
    bar.finish();
    log(fmt::format("Auditing: {}.", way));
  };
  callbacks.on_recorded = [&] {
    bar.finish();
    release_interrupt();
  };
  try {
    const std::optional<AuditResult> result = carry_out_audit(request, group, callbacks);
    return result ? report_audit(*result, options.json) : ExitCode::kDone;
  } catch (const StorageError& error) {
    bar.finish();
    return report_failed_write(error);
  }
}

ExitCode audit(const AuditOptions& options) {
  const Stop stop(options.time_limit);
  if (options.share <= 0 || options.share > 1) {
    throw InputError(fmt::format("--share must be above 0 and at most 1, not {}", options.share));
  }
  const std::string part = options.selection.selection().flags();
  return in_every_process({options.directory + part, !part.empty()}, options.threads,
                          [&](ProcessGroup& group) { return take_part(options, group, stop); });
}

}  // namespace

Command audit_command() {
  const auto options = std::make_shared<AuditOptions>();
  Command command{
      "audit",
      "Search finished work again in other ways, and compare; the same command resumes",
      {"mkt audit runs/8x8-ranks-files", "mkt audit runs/8x8-ranks-files --all",
       "mkt audit runs/8x8-ranks-files --all --way other-kernel",
       "mkt audit runs/6x6-ranks --all --way reference"},
      {{"DIR", "", "A run directory", &options->directory, true},
       {"--all", "", "All the work, not a sample", &options->all},
       {"--share", "X", "The share of the records in the sample (default 0.02)", &options->share},
       {"--way", "LIST",
        "Finish these ways: mirrored (the default), other-kernel, reference, without-RULE",
        &options->ways},
       {"--seed", "N", "Chooses the sample", &options->seed},
       {"--isa", "NAME", "The vector target", &options->isa},
       threads_option(options->threads),
       time_limit_option(options->time_limit),
       json_option(options->json)},
      [options] { return audit(*options); }};
  options->selection.declare(command.options);
  return command;
}

}  // namespace mkt::cli
