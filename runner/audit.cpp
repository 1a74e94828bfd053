#include "runner/audit.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <iterator>
#include <utility>

#include "enumerator/engines.h"
#include "merge/comparison.h"
#include "merge/evidence.h"
#include "partition/ledger/run_directory.h"
#include "partition/schedule/estimate.h"
#include "partition/schedule/scheduler.h"
#include "partition/schedule/walker.h"
#include "runner/audit_plan.h"
#include "runner/recorder.h"
#include "support/error.h"
#include "support/random.h"

namespace mkt {
namespace {

/// A job's method is one for make_audit_searcher(), and after it this, if the run only counted.
constexpr std::string_view kCounting = "+count";

/// A small budget is spent in so many turns. Half of them start at a tour of the run, since most
/// of the tree holds none, and two searches that find nothing prove little.
constexpr int kTurns = 40;

std::vector<std::string> chosen_ways(const AuditRequest& request, const Problem& problem) {
  std::vector<std::string> known = audit_ways(problem);
  for (const std::string& way : request.ways) {
    if (std::ranges::find(known, way) != known.end()) continue;
    throw InputError(fmt::format("--way is one of {}, not '{}'", joined(known, ", "), way));
  }
  return request.ways.empty() ? known : request.ways;
}

/// In CPU seconds, for work on which the run spent `of_the_run`. The other kernel is meant to
/// finish, but with givens, say, it can be hopeless. The remaining ways mostly are.
double budget_of(std::string_view way, double of_the_run) {
  if (way == kOtherKernelWay) return std::max(1.0, 15 * of_the_run);
  return std::clamp(of_the_run / 50, 1.0, 50.0);
}

WorkerFactory make_factory(const Ledger& ledger, const std::string& isa) {
  return [&ledger, isa](std::string_view method) {
    const bool count_only = method.ends_with(kCounting);
    if (count_only) method.remove_suffix(kCounting.size());
    const SearchOptions options{.isa = isa, .count_only = count_only};
    return StretchWorker(
        ledger,
        Walker(ledger.tree(), make_audit_searcher(ledger.problem(), method, options), count_only));
  };
}

bool is_by_weights(const Claim& claim) { return chosen_engine({}, {}).is_named_in(claim.method); }

/// The parts of the region that lie in each of some disjoint stretches, in their order.
std::deque<Stretch> in_order(const Region& region, const std::vector<Stretch>& order) {
  std::deque<Stretch> parts;
  for (const Stretch& stretch : order) {
    std::ranges::move(region.within(stretch), std::back_inserter(parts));
  }
  return parts;
}

/// Of the claims that start in the region, those that finished nothing too.
double cpu_seconds_from(const Claims& claims, const Region& region) {
  double cpu_seconds = 0;
  for (const std::vector<Claim>& of_unit : claims) {
    for (const Claim& claim : of_unit) {
      const std::vector<Stretch> ahead = region.within({claim.stretch.unit, claim.stretch.from});
      if (!ahead.empty() && ahead.front().from == claim.stretch.from) {
        cpu_seconds += claim.cpu_seconds;
      }
    }
  }
  return cpu_seconds;
}

/// One way's work.
struct WayPlan {
  WayPrice price;
  Region region{};
  /// One for each method.
  std::vector<Assignment> assignments{};
};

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
    sample_ = sample_records(stretches_of(run_.claims()), request.share, request.seed);
    if (sample_.empty()) {
      throw InputError(
          fmt::format("{} holds no finished work to audit", request.directory.string()));
    }
    make_searcher(ledger_.problem(), {.isa = request.isa});  // refuses a bad --isa at once
    Claims not_by_weights = run_.claims();
    for (std::vector<Claim>& of_unit : not_by_weights) std::erase_if(of_unit, is_by_weights);
    for_weights_ = Region(stretches_of(not_by_weights));
  }

  AuditResult lead() {
    std::vector<WayPlan> plans;
    std::vector<WayPrice> prices;
    for (const std::string& way : chosen_ways(request_, ledger_.problem())) {
      WayPlan next = plan(way);
      if (next.region.empty() || next.price.at_most.value_or(1) <= 0) continue;
      prices.push_back(next.price);
      plans.push_back(std::move(next));
    }
    bool is_done = plans.empty() || !callbacks_.watch.must_stop();
    if (is_done) callbacks_.on_prices(ledger_.problem(), prices);
    group_.work(&ledger_, [&](Leader& leader) {
      for (const WayPlan& next : plans) is_done = is_done && search_again(next, leader);
    });
    callbacks_.on_recorded();
    AuditResult result = compare_all();
    result.is_done = is_done;
    return result;
  }

 private:
  [[nodiscard]] Evidence journal_of(const std::string& way) const {
    Evidence evidence(ledger_, Evidence::Classes::kIgnored);
    evidence.read(directory_.audit() / way);
    return evidence;
  }

  /// An audit's record is no longer by the other kernel once the run's has been deleted, and
  /// searched anew with that one.
  [[nodiscard]] Claims counting_for(const std::string& way, Claims audit) const {
    if (way != kOtherKernelWay) return audit;
    for (std::vector<Claim>& of_unit : audit) {
      std::erase_if(of_unit, [&](const Claim& claim) {
        const std::vector<Stretch> parts = for_weights_.within(claim.stretch);
        return is_by_weights(claim) ? parts != std::vector{claim.stretch} : !parts.empty();
      });
    }
    return audit;
  }

  /// The ends of some records, each from its first tour on. A mere count has to be taken whole.
  [[nodiscard]] std::vector<Stretch> stretches_with_tours() const {
    std::vector<const Claim*> claims;
    for (const std::vector<Claim>& of_unit : run_.claims()) {
      for (const Claim& claim : of_unit) {
        if (claim.count > 0 && !selected_.within(claim.stretch).empty()) claims.push_back(&claim);
      }
    }
    std::ranges::sort(claims, {}, &Claim::stretch);
    Random(request_.seed).shuffle(claims);
    claims.resize(std::min<std::size_t>(claims.size(), kTurns / 2));
    std::vector<Stretch> stretches;
    for (const Claim* claim : claims) {
      stretches.push_back(claim->stretch);
      if (claim->lists_tours()) stretches.back().from = claim->tours().at(0).position;
    }
    return stretches;
  }

  [[nodiscard]] std::vector<Stretch> with_tours_first() const {
    std::vector<Stretch> order = sample_records(stretches_with_tours(), 1, request_.seed);
    const Region others = Region(sample_).without(Region(order));
    std::ranges::copy(in_order(others, sample_), std::back_inserter(order));
    return order;
  }

  /// What one way has still to do. Its earlier audits count against its budget where they searched
  /// what this one wants, so the same request resumes, and another sample has a budget of its own.
  [[nodiscard]] WayPlan plan(const std::string& way) const {
    const Tree& tree = ledger_.tree();
    const bool has_budget = request_.ways.empty() && way != kMirroredWay;
    const std::vector<Stretch> order = has_budget ? with_tours_first() : sample_;
    const Region wanted = selected_.intersected(Region(order));
    const Claims earlier = counting_for(way, journal_of(way).claims());

    WayPlan plan{.price = {way}, .region = wanted.without(Region(stretches_of(earlier)))};
    plan.price.of_the_run = cpu_seconds_in(tree, run_.claims(), plan.region);
    std::optional<double> turn_seconds;
    if (has_budget) {
      const double budget = budget_of(way, cpu_seconds_in(tree, run_.claims(), wanted));
      plan.price.at_most = budget - cpu_seconds_from(earlier, wanted);
      if (budget / kTurns < kJobSeconds) turn_seconds = budget / kTurns;
    }
    for (const auto& [method, region] : methods_of(way, plan.region)) {
      if (region.empty()) continue;
      plan.assignments.push_back({in_order(region, order), method + counting(), turn_seconds});
      if (!has_budget) plan.price.guess += guess(method, region);
    }
    return plan;
  }

  /// Each with its part of the region. Where both kernels have records, weights are the other.
  [[nodiscard]] std::vector<std::pair<std::string, Region>> methods_of(const std::string& way,
                                                                       const Region& region) const {
    if (way != kOtherKernelWay) return {{way, region}};
    return {{std::string(kWeightsMethod), region.intersected(for_weights_)},
            {std::string(kIntervalsMethod), region.without(for_weights_)}};
  }

  [[nodiscard]] std::string counting() const {
    const auto lists_tours = [](const std::vector<Claim>& of_unit) {
      return std::ranges::all_of(of_unit, &Claim::lists_tours);
    };
    return std::string(std::ranges::all_of(run_.claims(), lists_tours) ? "" : kCounting);
  }

  [[nodiscard]] double guess(const std::string& method, const Region& region) const {
    const auto searcher =
        make_audit_searcher(ledger_.problem(), method, {.isa = request_.isa, .count_only = true});
    return first_guess(ledger_.tree(), region, *searcher, callbacks_.watch.must_stop)
        .value_or(Estimate{})
        .cpu_seconds;
  }

  /// False if it was stopped before its work or its budget was at an end.
  bool search_again(const WayPlan& plan, Leader& leader) {
    const WayPrice& price = plan.price;
    callbacks_.on_way(price.way);
    ProgressMeter meter(ledger_.tree(), {plan.region});
    Recorder recorder(ledger_, directory_.audit() / price.way,
                      {request_.command, request_.selection, price.way}, group_);
    double budget_used = 0;
    const auto keep = [&](Record record, int /*mpi_rank*/) {
      recorder.keep(record);
      meter.add(record, record.count);
      if (price.at_most) budget_used += record.cpu_seconds / *price.at_most;
    };
    const auto must_stop = [&] {
      Progress now = meter.now();
      if (budget_used < 1 && budget_used > now.share.value_or(0.5)) {
        now.share = budget_used;
        now.seconds_left = now.seconds / budget_used - now.seconds;
      }
      return callbacks_.watch.tick(now) || budget_used >= 1;
    };
    const bool is_done = std::ranges::all_of(plan.assignments, [&](const Assignment& assignment) {
      return schedule(leader, ledger_, ledger_.tree(), assignment, {keep, must_stop});
    });
    recorder.sync();
    return is_done || budget_used >= 1;
  }

  [[nodiscard]] AuditResult compare_all() const {
    const Tree& tree = ledger_.tree();
    const Claims& run = run_.claims();
    AuditResult result{.problem = ledger_.problem()};
    const std::vector<std::string> faults = run_.survey(true).faults;
    result.mismatches.insert(faults.begin(), faults.end());

    std::vector<Stretch> compared;
    Claims of_all_ways(run.size());
    for (const std::string& way : audit_ways(ledger_.problem())) {
      const Evidence audit = journal_of(way);
      Comparison comparison = compare(run, audit.claims());
      result.mismatches.insert(comparison.mismatches.begin(), comparison.mismatches.end());
      result.mismatches.insert(audit.faults().begin(), audit.faults().end());
      const Claims claims = counting_for(way, audit.claims());
      if (way == kOtherKernelWay) comparison = compare(run, claims);
      result.ways.push_back({way, compared_share(tree, run, claims, comparison.compared),
                             comparison.tours, audit.cost()});
      std::ranges::copy(comparison.compared.stretches(), std::back_inserter(compared));
      for (std::size_t unit = 0; unit < run.size(); ++unit) {
        std::ranges::copy(claims[unit], std::back_inserter(of_all_ways[unit]));
      }
    }
    result.share = compared_share(tree, run, of_all_ways, Region(compared));
    return result;
  }

  const AuditRequest& request_;
  ProcessGroup& group_;
  const AuditCallbacks& callbacks_;
  RunDirectory directory_;
  const Ledger& ledger_;
  Region selected_;
  Evidence run_;
  std::vector<Stretch> sample_;
  /// Where the weights kernel is the other kernel.
  Region for_weights_;
};

}  // namespace

std::optional<AuditResult> carry_out_audit(const AuditRequest& request, ProcessGroup& group,
                                           const AuditCallbacks& callbacks) {
  const auto factory = [&](const Ledger* ledger) { return make_factory(*ledger, request.isa); };
  if (!group.leads("mkt audit", callbacks.watch.must_stop, factory)) return std::nullopt;
  return Audit(request, group, callbacks).lead();
}

}  // namespace mkt
