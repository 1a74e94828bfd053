#include "runner/audit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "merge/comparison.h"
#include "partition/ledger/measure.h"
#include "partition/schedule/audit_plan.h"
#include "partition/schedule/estimate.h"
#include "partition/schedule/scheduler.h"
#include "runner/recorder.h"
#include "support/error.h"

namespace mkt {
namespace {

/// The slow ways search so many pieces, each for so long.
constexpr int kPieces = 32;
constexpr int kPiecesOfAll = 256;
constexpr double kPieceSeconds = 0.05;
/// Under --all, a slow way searches everything if that seems to cost at most this.
constexpr double kAffordableSeconds = 60;
/// A job's method is its way, with this after it if tours are only to be counted.
constexpr std::string_view kCounting = "+count";

std::vector<std::string> chosen_ways(const AuditRequest& request, const Problem& problem) {
  std::vector<std::string> known = audit_ways(problem);
  for (const std::string& way : request.ways) {
    if (std::ranges::find(known, way) != known.end()) continue;
    throw InputError(fmt::format("--way is one of {}, not '{}'", joined(known, ", "), way));
  }
  return request.ways.empty() ? known : request.ways;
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
  Audit(const AuditRequest& request, ProcessGroup& group, const AuditCallbacks& callbacks)
      : request_(request),
        group_(group),
        callbacks_(callbacks),
        directory_(RunDirectory::open(request.directory)),
        ledger_(directory_.ledger()),
        selected_(request.selection.region(ledger_)),
        run_(ledger_) {
    run_.read(directory_.journal());
    for (const std::vector<Claim>& claims : run_.claims()) {
      for (const Claim& claim : claims) note(claim);
    }
    if (records_.empty()) {
      throw InputError(
          fmt::format("{} holds no finished work to audit", request.directory.string()));
    }
    make_searcher(ledger_.problem(), {.isa = request.isa});  // refuses a bad --isa at once
  }

  AuditResult lead() {
    bool is_done = true;
    group_.work(&ledger_, [&](WorkerPool& pool) {
      Scheduler scheduler(ledger_.tree(), pool);
      for (const std::string& way : chosen_ways(request_, ledger_.problem())) {
        is_done = is_done && search_again(way, scheduler);
      }
    });
    callbacks_.on_recorded();
    AuditResult result = compare_audits(directory_, run_);
    result.is_done = is_done;
    return result;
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
        make_audit_searcher(ledger_.problem(), way, {.isa = request_.isa, .count_only = true});
    const auto estimate = sample_region(ledger_.tree(), Region(records_), *searcher, {}, 0,
                                        callbacks_.watch.must_stop);
    return estimate && estimate->cpu_seconds <= kAffordableSeconds;
  }

  /// What is still to do in one way. A piece is done once its start is.
  [[nodiscard]] Assignment plan(const std::string& way) const {
    Evidence earlier(ledger_);
    earlier.read(directory_.audit() / way);
    const Region open = selected_.without(Region(stretches_of(earlier.claims())));
    Assignment assignment{.method = way + std::string(count_only_ ? kCounting : "")};

    if (way == kMirroredWay || !request_.ways.empty() || (request_.all && is_affordable(way))) {
      const double share = request_.all ? 1 : request_.share;
      for (const Stretch& stretch : sample_records(records_, share, request_.seed)) {
        for (Stretch& part : open.within(stretch)) assignment.work.push_back(std::move(part));
      }
      return assignment;
    }
    assignment.piece_seconds = kPieceSeconds;
    for (const Stretch& piece :
         sample_pieces(ledger_.tree(), Region(records_), tours_,
                       request_.all ? kPiecesOfAll : kPieces, request_.seed + hash_text(way))) {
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
    callbacks_.on_way(way, assignment.work.size(), by_pieces);

    const double size =
        by_pieces ? static_cast<double>(assignment.work.size())
                  : share_of(tree, Region({assignment.work.begin(), assignment.work.end()}));
    ProgressMeter meter(size, size, std::nullopt, 0);
    Recorder recorder(ledger_, directory_.audit() / way,
                      {request_.command, request_.selection, way}, group_);
    const auto keep = [&](Record record, int /*mpi_rank*/) {
      recorder.keep(record);
      meter.add(by_pieces ? 1 : share_of(tree, record.stretch), record.cpu_seconds, record.count);
    };
    const auto tick = [&] { return callbacks_.watch.tick(meter); };
    const bool is_done = scheduler.run(std::move(assignment), {keep, tick});
    recorder.sync();
    return is_done;
  }

  const AuditRequest& request_;
  ProcessGroup& group_;
  const AuditCallbacks& callbacks_;
  RunDirectory directory_;
  const Ledger& ledger_;
  Region selected_;
  Evidence run_;
  std::vector<Stretch> records_;
  /// From a tour of each record that has one, to the end of its unit.
  std::vector<Stretch> tours_;
  bool count_only_ = false;
};

}  // namespace

std::optional<AuditResult> carry_out_audit(const AuditRequest& request, ProcessGroup& group,
                                           const AuditCallbacks& callbacks) {
  const auto factory = [&](const Ledger* ledger) { return make_factory(*ledger, request.isa); };
  if (!group.leads("mkt audit", callbacks.watch.must_stop, factory)) return std::nullopt;
  return Audit(request, group, callbacks).lead();
}

}  // namespace mkt
