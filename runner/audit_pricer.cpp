#include "runner/audit_pricer.h"

#include <algorithm>
#include <utility>

#include "merge/comparison.h"
#include "partition/ledger/measure.h"
#include "partition/schedule/audit_plan.h"
#include "partition/schedule/estimate.h"
#include "support/random.h"

namespace mkt {
namespace {

/// The slow ways search so many pieces, each for so long. `all` takes more, but not for longer than
/// the run took.
constexpr int kPieces = 32;
constexpr int kPiecesOfAll = 256;
constexpr double kPieceSeconds = 0.05;
/// Under `all`, a slow way searches everything if that seems to cost at most this.
constexpr double kAffordableSeconds = 60;
/// The other kernel may also cost so many times what the run did.
constexpr double kMostTimesTheRun = 30;
/// A way is cut off at so many times its price, though a few seconds are always granted.
constexpr double kMostOverrun = 3;
constexpr double kGrantedSeconds = 4;
constexpr int kSamples = 3;

}  // namespace

Region WayPlan::region() const {
  std::vector<Stretch> all;
  for (const Assignment& assignment : assignments) {
    all.insert(all.end(), assignment.work.begin(), assignment.work.end());
  }
  return Region(std::move(all));
}

AuditPricer::AuditPricer(const AuditRequest& request, const RunDirectory& directory,
                         const Evidence& run, const std::function<bool()>& must_stop)
    : request_(request),
      directory_(directory),
      run_(run),
      must_stop_(must_stop),
      selected_(request.selection.region(directory.ledger())),
      records_(stretches_of(run.claims())),
      other_kernel_(run.claims()) {
  std::vector<const Claim*> with_tours;
  for (const std::vector<Claim>& claims : run.claims()) {
    for (const Claim& claim : claims) {
      if (!claim.lists_tours()) counting_ = kCounting;
      if (claim.lists_tours() && claim.count > 0) with_tours.push_back(&claim);
    }
  }
  std::ranges::sort(with_tours, {}, &Claim::stretch);
  Random(request.seed).shuffle(with_tours);
  with_tours.resize(std::min<std::size_t>(with_tours.size(), kPiecesOfAll));
  for (const Claim* claim : with_tours) {
    tours_.push_back({claim->stretch.unit, claim->tours().at(0).position});
  }
}

AuditPricer::Earlier AuditPricer::earlier(const std::string& way) const {
  Evidence evidence(directory_.ledger(), Evidence::Classes::kIgnored);
  evidence.read(directory_.audit() / way);
  const Region done(way == kOtherKernelWay ? stretches_of(other_kernel_.among(evidence.claims()))
                                           : stretches_of(evidence.claims()));
  return {selected_.without(done), evidence.cost().cpu_seconds};
}

std::vector<std::pair<std::string, Region>> AuditPricer::methods_of(const std::string& way) const {
  if (way != kOtherKernelWay) return {{way, Region(records_)}};
  return {{std::string(kWeightsMethod), other_kernel_.is_weights},
          {std::string(kIntervalsMethod), other_kernel_.is_intervals}};
}

WayPlan AuditPricer::plan(const std::string& way) const {
  const bool is_asked_for = way == kMirroredWay || !request_.ways.empty();
  const bool is_kernel = way == kOtherKernelWay;
  if (!is_asked_for && !is_kernel && !request_.all) return plan_pieces(way);
  const auto [open, spent] = earlier(way);
  WayPlan plan = whole_records(way, open);
  if (is_asked_for || plan.assignments.empty()) return plan;
  // With givens, say, one kernel can be hopeless where the other is quick.
  const double of_the_run = is_kernel ? cost_to_the_run(plan.region()) : 0;
  const double allowed = std::max(kAffordableSeconds - spent, kMostTimesTheRun * of_the_run);
  if (plan.price.cpu_seconds > allowed) return plan_pieces(way);
  const double expected = std::max(plan.price.cpu_seconds, of_the_run);
  plan.price.most_cpu_seconds =
      std::min(allowed, std::max(kGrantedSeconds, kMostOverrun * expected));
  return plan;
}

WayPlan AuditPricer::whole_records(const std::string& way, const Region& open) const {
  const std::deque<Stretch> sample =
      sample_records(records_, request_.all ? 1 : request_.share, request_.seed);
  WayPlan plan{.price = {way}, .assignments = {}};
  for (const auto& [method, its_part] : methods_of(way)) {
    const Region its_own = open.intersected(its_part);
    Assignment assignment{.method = method + counting_};
    for (const Stretch& stretch : sample) {
      for (Stretch& part : its_own.within(stretch)) assignment.work.push_back(std::move(part));
    }
    if (assignment.work.empty()) continue;
    const Region region({assignment.work.begin(), assignment.work.end()});
    // The mirror image costs what the run did, if the run had the same kernel throughout.
    const bool is_like_the_run =
        way == kMirroredWay &&
        run_.is_all_by(make_audit_searcher(directory_.ledger().problem(), kIntervalsMethod,
                                           {.isa = request_.isa})
                           ->name());
    plan.price.cpu_seconds +=
        is_like_the_run ? cost_to_the_run(region) : sampled_cost(method, region);
    plan.price.stretches += assignment.work.size();
    plan.assignments.push_back(std::move(assignment));
  }
  return plan;
}

WayPlan AuditPricer::plan_pieces(const std::string& way) const {
  const double affordable = std::clamp<double>(run_.cost().cpu_seconds / kPieceSeconds, kPieces,
                                               request_.all ? kPiecesOfAll : kPieces);
  const std::deque<Stretch> sample =
      sample_pieces(directory_.ledger().tree(), Region(records_), tours_,
                    static_cast<int>(affordable), request_.seed + hash_text(way));
  const Region open = earlier(way).open;
  WayPlan plan{.price = {.way = way, .by_pieces = true}, .assignments = {}};
  for (const auto& [method, its_part] : methods_of(way)) {
    const Region its_own = open.intersected(its_part);
    Assignment assignment{.method = (method + counting_).append(kByPieces),
                          .piece_seconds = kPieceSeconds};
    for (const Stretch& piece : sample) {
      const std::vector<Stretch> parts = its_own.within(piece);
      if (!parts.empty() && parts.front().from == piece.from) {
        assignment.work.push_back(parts.front());
      }
    }
    plan.price.stretches += assignment.work.size();
    if (!assignment.work.empty()) plan.assignments.push_back(std::move(assignment));
  }
  plan.price.cpu_seconds = static_cast<double>(plan.price.stretches) * kPieceSeconds;
  return plan;
}

double AuditPricer::cost_to_the_run(const Region& region) const {
  const Tree& tree = directory_.ledger().tree();
  double cpu_seconds = 0;
  for (const std::vector<Claim>& claims : run_.claims()) {
    for (const Claim& claim : claims) {
      const std::vector<Stretch> parts = region.within(claim.stretch);
      if (parts.empty()) continue;
      const double size = parts.front() == claim.stretch ? 0 : share_of(tree, claim.stretch);
      cpu_seconds += claim.cpu_seconds * (size > 0 ? share_of(tree, Region(parts)) / size : 1);
    }
  }
  return cpu_seconds;
}

double AuditPricer::sampled_cost(const std::string& method, const Region& region) const {
  const Ledger& ledger = directory_.ledger();
  const auto searcher =
      make_audit_searcher(ledger.problem(), method, {.isa = request_.isa, .count_only = true});
  double cpu_seconds = 0;
  for (int seed = 0; seed < kSamples; ++seed) {
    const auto sample =
        sample_region(ledger.tree(), region, *searcher, rough_size(*searcher), seed, must_stop_);
    cpu_seconds += sample.value_or(Estimate{}).cpu_seconds / kSamples;
  }
  return cpu_seconds;
}

}  // namespace mkt
