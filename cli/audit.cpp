#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "cli/audit_report.h"
#include "cli/commands.h"
#include "cli/process_group.h"
#include "cli/progress.h"
#include "cli/recorder.h"
#include "cli/report.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "merge/comparison.h"
#include "partition/ledger/measure.h"
#include "partition/schedule/audit_plan.h"
#include "partition/schedule/estimate.h"
#include "partition/schedule/scheduler.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

constexpr double kDefaultShare = 0.02;
/// The slow ways search so many pieces, each for so long.
constexpr int kPieces = 32;
constexpr int kPiecesOfAll = 256;
constexpr double kPieceSeconds = 0.05;
/// Under --all, a slow way searches everything if that seems to cost at most this.
constexpr double kAffordableSeconds = 60;
/// A job's method is its way, with this after it if tours are only to be counted.
constexpr std::string_view kCounting = "+count";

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

std::vector<std::string> chosen_ways(const AuditOptions& options, const Problem& problem) {
  std::vector<std::string> known = audit_ways(problem);
  for (const std::string& way : options.ways) {
    if (std::ranges::find(known, way) != known.end()) continue;
    throw InputError(fmt::format("--way is one of {}, not '{}'", joined(known, ", "), way));
  }
  return options.ways.empty() ? known : options.ways;
}

WorkerFactory make_factory(const Ledger& ledger, const std::string& isa) {
  return [&ledger, isa](std::string_view method) {
    const bool count_only = method.ends_with(kCounting);
    if (count_only) method.remove_suffix(kCounting.size());
    return Walker(
        ledger.tree(),
        make_audit_searcher(ledger.problem(), method, {.isa = isa, .count_only = count_only}),
        count_only);
  };
}

class Audit {
 public:
  Audit(const AuditOptions& options, ProcessGroup& group, const Stop& stop)
      : options_(options),
        group_(group),
        stop_(stop),
        directory_(RunDirectory::open(options.directory)),
        ledger_(directory_.ledger()),
        selected_(options.selection.selection().region(ledger_)),
        run_(ledger_) {
    run_.read(directory_.journal());
    for (const std::vector<Claim>& claims : run_.claims()) {
      for (const Claim& claim : claims) note(claim);
    }
    if (records_.empty()) {
      throw InputError(fmt::format("{} holds no finished work to audit", options.directory));
    }
    make_searcher(ledger_.problem(), {.isa = options.isa});  // refuses a bad --isa at once
  }

  ExitCode lead() {
    bool is_done = true;
    group_.work(ledger_, [&](WorkerPool& pool) {
      Scheduler scheduler(ledger_.tree(), pool);
      for (const std::string& way : chosen_ways(options_, ledger_.problem())) {
        is_done = is_done && search_again(way, scheduler);
      }
    });
    release_interrupt();
    return report_audit(directory_, run_, is_done, options_.json);
  }

 private:
  void note(const Claim& claim) {
    if (!claim.stretch.empty()) records_.push_back(claim.stretch);
    count_only_ |= !claim.tours;
    if (!claim.tours || claim.tours->empty()) return;
    tours_.push_back({claim.stretch.unit, claim.tours->front().position});
  }

  [[nodiscard]] bool is_affordable(const std::string& way) const {
    const auto searcher =
        make_audit_searcher(ledger_.problem(), way, {.isa = options_.isa, .count_only = true});
    const auto estimate = sample_region(ledger_.tree(), Region(records_), *searcher, {}, 0,
                                        [&] { return stop_.requested(); });
    return estimate && estimate->cpu_seconds <= kAffordableSeconds;
  }

  /// What is still to do in one way. A piece is done once its start is.
  [[nodiscard]] Assignment plan(const std::string& way) const {
    Evidence earlier(ledger_);
    earlier.read(directory_.audit() / way);
    const Region open = selected_.without(Region(stretches_of(earlier.claims())));
    Assignment assignment{.method = way + std::string(count_only_ ? kCounting : "")};

    if (way == kMirroredWay || !options_.ways.empty() || (options_.all && is_affordable(way))) {
      const double share = options_.all ? 1 : options_.share;
      for (const Stretch& stretch : sample_records(records_, share, options_.seed)) {
        for (Stretch& part : open.within(stretch)) assignment.work.push_back(std::move(part));
      }
      return assignment;
    }
    assignment.piece_seconds = kPieceSeconds;
    for (const Stretch& piece :
         sample_pieces(ledger_.tree(), Region(records_), tours_,
                       options_.all ? kPiecesOfAll : kPieces, options_.seed + hash_text(way))) {
      const std::vector<Stretch> parts = open.within(piece);
      if (!parts.empty() && parts.front().from == piece.from)
        assignment.work.push_back(parts.front());
    }
    return assignment;
  }

  bool search_again(const std::string& way, Scheduler& scheduler) {
    const Tree& tree = ledger_.tree();
    Assignment assignment = plan(way);
    if (assignment.work.empty()) return true;
    const bool by_pieces = assignment.piece_seconds.has_value();
    log(fmt::format("Auditing, {}: {}.", way,
                    count_of(assignment.work.size(), by_pieces ? "small piece" : "job")));

    const double size =
        by_pieces ? static_cast<double>(assignment.work.size())
                  : share_of(tree, Region({assignment.work.begin(), assignment.work.end()}));
    Progress progress(size, size, std::nullopt, 0);
    Recorder recorder(ledger_, directory_.audit() / way, command(), way, group_);
    const auto keep = [&](Outcome outcome) {
      Record& record = outcome.record;
      recorder.keep(record);
      progress.add(by_pieces ? 1 : share_of(tree, record.stretch), record.cpu_seconds,
                   record.count);
    };
    const auto tick = [&] {
      progress.tick();
      return stop_.requested();
    };
    const bool is_done = scheduler.run(std::move(assignment), {keep, tick});
    recorder.sync();
    return is_done;
  }

  [[nodiscard]] std::string command() const {
    return fmt::format("mkt audit DIR {} --seed {}{}{}",
                       options_.all ? "--all" : fmt::format("--share {}", options_.share),
                       options_.seed,
                       options_.ways.empty() ? "" : " --way " + joined(options_.ways, ","),
                       options_.selection.selection().flags(ledger_.tree()));
  }

  const AuditOptions& options_;
  ProcessGroup& group_;
  const Stop& stop_;
  RunDirectory directory_;
  const Ledger& ledger_;
  Region selected_;
  Evidence run_;
  std::vector<Stretch> records_;
  /// From a tour of each record that has one, to the end of its unit.
  std::vector<Stretch> tours_;
  bool count_only_ = false;
};

ExitCode audit(const AuditOptions& options) {
  const Stop stop(options.time_limit);
  if (options.share <= 0 || options.share > 1) {
    throw InputError(fmt::format("--share must be above 0 and at most 1, not {}", options.share));
  }
  return ProcessGroup::assemble(options.threads, [&](ProcessGroup& group) {
    const auto factory = [&](const Ledger& ledger) { return make_factory(ledger, options.isa); };
    if (!group.leads("mkt audit", stop, factory)) return ExitCode::kDone;
    try {
      return Audit(options, group, stop).lead();
    } catch (const StorageError& error) {
      return report_failed_write(error);
    }
  });
}

}  // namespace

Command audit_command() {
  const auto options = std::make_shared<AuditOptions>();
  Command command{
      "audit",
      "Search finished work again in other ways, and compare; the same command resumes",
      {"mkt audit runs/8x8-ranks-files", "mkt audit runs/8x8-ranks-files --all",
       "mkt audit runs/6x6-ranks --all --way reference"},
      {{"DIR", "", "A run directory", &options->directory, true},
       {"--all", "", "All the work, mirrored; and in each slow way that takes under a minute",
        &options->all},
       {"--share", "X", "The share of the records in the sample (default 0.02)", &options->share},
       {"--way", "LIST", "Only these ways, on whole records: mirrored, reference or without-RULE",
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
