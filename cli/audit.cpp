#include <fmt/core.h>

#include <memory>

#include "cli/advice.h"
#include "cli/audit_report.h"
#include "cli/commands.h"
#include "cli/failure.h"
#include "cli/processes.h"
#include "cli/progress.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "runner/audit.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

constexpr double kDefaultShare = 0.02;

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

void tell_prices(const std::vector<WayPrice>& prices, int threads) {
  constexpr double kLongSeconds = 86400;
  if (prices.empty()) return;
  double total = 0;
  std::string table;
  for (const WayPrice& price : prices) {
    total += price.cpu_seconds;
    table += fmt::format("\n  {:<26} {} {}", price.way, price.by_pieces ? "up to" : "about",
                         format_duration(price.cpu_seconds));
    if (price.by_pieces) table += ", for " + count_of(price.stretches, "small piece");
    if (const auto most = price.most_cpu_seconds)
      table += ", and cut off at " + format_duration(*most);
  }
  log(fmt::format("The price is about {} of CPU time, or {} on {}:{}", format_duration(total),
                  format_duration(total / threads), count_of(threads, "thread"), table));
  if (total / threads < kLongSeconds) return;
  log("warning: that is long. --share, --units and --slice ask for less, and --time-limit stops.");
}

ExitCode take_part(const AuditOptions& options, ProcessGroup& group, const Stop& stop) {
  const AuditRequest request{.directory = options.directory,
                             .all = options.all,
                             .share = options.share,
                             .ways = options.ways,
                             .seed = options.seed,
                             .selection = options.selection.selection(),
                             .isa = options.isa,
                             .command = command_of(options)};
  ProgressBar bar;
  AuditCallbacks callbacks{.watch = watch_with(stop, bar)};
  callbacks.on_prices = [&](const Problem& problem, const std::vector<WayPrice>& prices) {
    warn_if_portable(problem, {.isa = options.isa});
    tell_prices(prices, group.threads());
  };
  callbacks.on_way = [&](const WayPrice& price) {
    bar.finish();
    log(fmt::format("Auditing, {}: {}.", price.way,
                    count_of(price.stretches, price.by_pieces ? "small piece" : "job")));
  };
  callbacks.on_overrun = [&](const WayPrice& price) {
    bar.say(
        fmt::format("That way costs more than its price, and is cut off. `--way {}` goes on "
                    "with it, whatever it costs.",
                    price.way));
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
       {"--all", "",
        "All the work, mirrored and by the other kernel; in slow ways, if under a minute",
        &options->all},
       {"--share", "X", "The share of the records in the sample (default 0.02)", &options->share},
       {"--way", "LIST",
        "Only these, on whole records: other-kernel, mirrored, reference, without-RULE",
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
