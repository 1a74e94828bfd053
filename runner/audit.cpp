#include "runner/audit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "merge/comparison.h"
#include "partition/schedule/audit_plan.h"
#include "partition/schedule/scheduler.h"
#include "runner/audit_pricer.h"
#include "runner/recorder.h"
#include "support/error.h"

namespace mkt {
namespace {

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
    const bool by_pieces = method.ends_with(kByPieces);
    if (by_pieces) method.remove_suffix(kByPieces.size());
    const bool count_only = method.ends_with(kCounting);
    if (count_only) method.remove_suffix(kCounting.size());
    auto searcher =
        make_audit_searcher(ledger.problem(), method, {.isa = isa, .count_only = count_only});
    // A piece has no time for the large prefixes that a kernel may prefer.
    return by_pieces ? Walker(ledger.tree(), std::move(searcher), count_only, {})
                     : Walker(ledger.tree(), std::move(searcher), count_only);
  };
}

/// A way does not spend all that it may if, half way there, it is nowhere near its end.
bool must_give_up(const WayPrice& price, double spent, double share) {
  constexpr double kHopelessShare = 0.1;
  if (!price.most_cpu_seconds) return false;
  return spent >= *price.most_cpu_seconds * (share < kHopelessShare ? 0.5 : 1);
}

class Audit {
 public:
  Audit(const AuditRequest& request, ProcessGroup& group, const AuditCallbacks& callbacks)
      : request_(request),
        group_(group),
        callbacks_(callbacks),
        directory_(RunDirectory::open(request.directory)),
        ledger_(directory_.ledger()),
        run_(ledger_) {
    run_.read(directory_.journal());
    if (stretches_of(run_.claims()).empty()) {
      throw InputError(
          fmt::format("{} holds no finished work to audit", request.directory.string()));
    }
    make_searcher(ledger_.problem(), {.isa = request.isa});  // refuses a bad --isa at once
  }

  AuditResult lead() {
    const AuditPricer pricer(request_, directory_, run_, callbacks_.watch.must_stop);
    std::vector<WayPlan> plans;
    std::vector<WayPrice> prices;
    for (const std::string& way : chosen_ways(request_, ledger_.problem())) {
      WayPlan plan = pricer.plan(way);
      if (plan.assignments.empty()) continue;
      prices.push_back(plan.price);
      plans.push_back(std::move(plan));
    }
    bool is_done = plans.empty() || !callbacks_.watch.must_stop();
    if (is_done) callbacks_.on_prices(ledger_.problem(), prices);
    group_.work(&ledger_, [&](WorkerPool& pool) {
      Scheduler scheduler(ledger_.tree(), pool);
      for (const WayPlan& plan : plans) {
        if (!is_done) break;
        Ending ending = search_again(plan, scheduler);
        if (ending == Ending::kOverran) {
          callbacks_.on_overrun(plan.price);
          ending = search_again(pricer.plan_pieces(plan.price.way), scheduler);
        }
        is_done = ending == Ending::kDone;
      }
    });
    callbacks_.on_recorded();
    AuditResult result = compare_audits(directory_, run_);
    result.is_done = is_done;
    return result;
  }

 private:
  enum class Ending { kDone, kStopped, kOverran };

  Ending search_again(const WayPlan& plan, Scheduler& scheduler) {
    const WayPrice& price = plan.price;
    if (plan.assignments.empty()) return Ending::kDone;
    callbacks_.on_way(price);
    ProgressMeter meter(ledger_.tree(), {plan.region(), price.cpu_seconds});
    Recorder recorder(ledger_, directory_.audit() / price.way,
                      {request_.command, request_.selection, price.way}, group_);
    double spent = 0;
    double records = 0;
    const auto keep = [&](Record record, int /*mpi_rank*/) {
      recorder.keep(record);
      meter.add(record, record.count);
      spent += record.cpu_seconds;
      if (!record.stretch.empty()) ++records;
    };
    bool has_overrun = false;
    const auto tick = [&] {
      Progress now = meter.now();
      if (price.by_pieces) {
        now.share = records / static_cast<double>(price.stretches + 1);
        now.seconds_left =
            records > 0 ? std::optional(now.seconds / now.share - now.seconds) : std::nullopt;
      }
      if (callbacks_.watch.tick(now)) return true;
      has_overrun = must_give_up(price, spent, now.share);
      return has_overrun;
    };
    const bool is_done = std::ranges::all_of(plan.assignments, [&](const Assignment& assignment) {
      return scheduler.run(assignment, {keep, tick});
    });
    recorder.sync();
    return is_done ? Ending::kDone : has_overrun ? Ending::kOverran : Ending::kStopped;
  }

  const AuditRequest& request_;
  ProcessGroup& group_;
  const AuditCallbacks& callbacks_;
  RunDirectory directory_;
  const Ledger& ledger_;
  Evidence run_;
};

}  // namespace

std::optional<AuditResult> carry_out_audit(const AuditRequest& request, ProcessGroup& group,
                                           const AuditCallbacks& callbacks) {
  const auto factory = [&](const Ledger* ledger) { return make_factory(*ledger, request.isa); };
  if (!group.leads("mkt audit", callbacks.watch.must_stop, factory)) return std::nullopt;
  return Audit(request, group, callbacks).lead();
}

}  // namespace mkt
