#include "runner/audit.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <iterator>
#include <limits>
#include <utility>

#include "merge/comparison.h"
#include "merge/evidence.h"
#include "partition/ledger/run_directory.h"
#include "partition/schedule/scheduler.h"
#include "partition/schedule/walker.h"
#include "runner/audit_plan.h"
#include "runner/recorder.h"
#include "support/error.h"

namespace mkt {
namespace {

/// A job's method is one for make_audit_searcher(), and after it this, if the run only counted.
constexpr std::string_view kCounting = "+count";

/// What a way gets that was not asked for, if the audit has no time limit.
constexpr double kSecondsOfAnExtraWay = 10;

std::vector<std::string> chosen_ways(const AuditRequest& request, const Ledger& ledger) {
  const std::vector<std::string> known = audit_ways(ledger);
  for (const std::string& way : request.ways) {
    if (std::ranges::find(known, way) != known.end()) continue;
    throw InputError(fmt::format("--way is one of {}, not '{}'", joined(known, ", "), way));
  }
  return request.ways.empty() ? usual_audit_ways(ledger) : request.ways;
}

WorkerFactory audit_workers(const Ledger& ledger, const std::string& isa) {
  return [&ledger, isa](std::string_view method) {
    const bool count_only = method.ends_with(kCounting);
    if (count_only) method.remove_suffix(kCounting.size());
    const SearchOptions options{.isa = isa, .count_only = count_only, .tree = ledger.tree().name()};
    return StretchWorker(
        ledger,
        Walker(ledger.tree(), make_audit_searcher(ledger.problem(), method, options), count_only));
  };
}

/// Where an engine is the other kernel.
struct Turf {
  const EngineRow* engine;
  Region region;
};

/// Each finished part goes to the first engine that some record of it is not by.
std::vector<Turf> turfs_of(const Ledger& ledger, const Claims& run) {
  std::vector<Turf> turfs;
  Region left(stretches_of(run));
  for (const EngineRow* engine : kernels_for(ledger)) {
    Claims by_others = run;
    for (std::vector<Claim>& of_unit : by_others) {
      std::erase_if(of_unit, [&](const Claim& claim) { return engine->is_named_in(claim.method); });
    }
    turfs.push_back({engine, left.intersected(Region(stretches_of(by_others)))});
    left = left.without(turfs.back().region);
  }
  return turfs;
}

/// The parts of the region that lie in each of some disjoint stretches, in their order.
std::deque<Stretch> in_order(const Region& region, const std::vector<Stretch>& order) {
  std::deque<Stretch> parts;
  for (const Stretch& stretch : order) {
    std::ranges::move(region.within(stretch), std::back_inserter(parts));
  }
  return parts;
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
    sample_ = sample_records(stretches_of(run_.claims()), request.share, request.seed);
    if (sample_.empty()) {
      throw InputError(
          fmt::format("{} holds no finished work to audit", request.directory.string()));
    }
    chosen_isa(request.isa);  // refuses a bad one at once
    turfs_ = turfs_of(ledger_, run_.claims());
  }

  AuditResult lead() {
    const std::vector<std::string> ways = chosen_ways(request_, ledger_);
    callbacks_.on_begin();
    bool is_done = true;
    group_.work(&ledger_, [&](Leader& leader) {
      for (std::size_t i = 0; is_done && i < ways.size(); ++i) {
        const double until = end_of_time_for(ways[i], ways.size() - i);
        is_done = search_again(ways[i], until, leader) || wall_seconds() >= until;
      }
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

  [[nodiscard]] double end_of_time_for(const std::string& way, std::size_t ways_left) const {
    if (!request_.ways.empty() || way == kMirroredWay)
      return std::numeric_limits<double>::infinity();
    const double now = wall_seconds();
    if (!request_.deadline) return now + kSecondsOfAnExtraWay;
    return std::lerp(now, *request_.deadline, 1.0 / static_cast<double>(ways_left));
  }

  /// An audit's record is no longer by the other kernel once the run's has been deleted, and
  /// searched anew with that one.
  [[nodiscard]] Claims counting_for(const std::string& way, Claims audit) const {
    if (way != kOtherKernelWay) return audit;
    const auto is_off_its_turf = [&](const Claim& claim) {
      return std::ranges::any_of(turfs_, [&](const Turf& turf) {
        return !turf.engine->is_named_in(claim.method) &&
               !turf.region.within(claim.stretch).empty();
      });
    };
    for (std::vector<Claim>& of_unit : audit) std::erase_if(of_unit, is_off_its_turf);
    return audit;
  }

  /// One for each method of the way.
  [[nodiscard]] std::vector<Assignment> assignments_of(const std::string& way,
                                                       const Region& left) const {
    if (way != kOtherKernelWay) return {{in_order(left, sample_), way + counting()}};
    std::vector<Assignment> assignments;
    assignments.reserve(turfs_.size());
    for (const auto& [engine, region] : turfs_) {
      assignments.push_back(
          {in_order(left.intersected(region), sample_), std::string(engine->name) + counting()});
    }
    return assignments;
  }

  [[nodiscard]] std::string counting() const {
    const auto lists_tours = [](const std::vector<Claim>& of_unit) {
      return std::ranges::all_of(of_unit, &Claim::lists_tours);
    };
    return std::string(std::ranges::all_of(run_.claims(), lists_tours) ? "" : kCounting);
  }

  /// Searches what the way's earlier audits have left of the sample. False if it did not finish.
  bool search_again(const std::string& way, double until, Leader& leader) {
    const Region earlier(stretches_of(counting_for(way, journal_of(way).claims())));
    const Region left = selected_.intersected(Region(sample_)).without(earlier);
    if (left.empty()) return true;
    if (callbacks_.watch.must_stop()) return false;

    callbacks_.on_way(way);
    ProgressMeter meter(ledger_.tree(), {left});
    Recorder recorder(ledger_, directory_.audit() / way,
                      {request_.command, request_.selection, way}, group_);
    const auto keep = [&](Record record, int /*mpi_rank*/) {
      recorder.keep(record);
      meter.add(record, record.count);
    };
    const auto must_stop = [&] {
      return callbacks_.watch.tick(meter.now()) || wall_seconds() >= until;
    };
    const bool is_done =
        std::ranges::all_of(assignments_of(way, left), [&](const Assignment& assignment) {
          return schedule(leader, ledger_, ledger_.tree(), assignment,
                          {keep, must_stop, callbacks_.watch.on_loss});
        });
    recorder.sync();
    return is_done;
  }

  [[nodiscard]] AuditResult compare_all() const {
    const Tree& tree = ledger_.tree();
    const Claims& run = run_.claims();
    AuditResult result{.problem = ledger_.problem()};
    const std::vector<std::string> faults = run_.survey(true).faults;
    result.mismatches.insert(faults.begin(), faults.end());

    std::vector<Stretch> compared;
    Claims of_all_ways(run.size());
    const std::vector<std::string> usual = usual_audit_ways(ledger_);
    for (const std::string& way : audit_ways(ledger_)) {
      if (std::ranges::count(usual, way) == 0 && !exists(directory_.audit() / way)) continue;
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
  std::vector<Turf> turfs_;
};

}  // namespace

std::optional<AuditResult> carry_out_audit(const AuditRequest& request, ProcessGroup& group,
                                           const AuditCallbacks& callbacks) {
  const auto factory = [&](const Ledger* ledger) { return audit_workers(*ledger, request.isa); };
  if (!group.leads("mkt audit", callbacks.watch.must_stop, factory)) return std::nullopt;
  return Audit(request, group, callbacks).lead();
}

}  // namespace mkt
