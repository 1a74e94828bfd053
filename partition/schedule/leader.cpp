#include "partition/schedule/leader.h"

#include <algorithm>
#include <utility>

namespace mkt {
namespace {

/// The longest sleep, and the least time between two recalls.
constexpr double kTickSeconds = 0.05;

}  // namespace

std::vector<DroppedJob> Leader::run(JobSource& source) {
  last_relief_ = pool_.now();
  while (true) {
    if (!hand_out(source)) {
      if (leases_.empty()) return {};
      relieve_idle_workers();
    }
    if (source.must_stop() || pool_.wants_to_stop()) return wind_down(source);
    collect(source);
  }
}

bool Leader::hand_out(JobSource& source) {
  while (pool_.idle() > 0) {
    std::optional<Job> job = source.next();
    if (!job) return false;
    job->id = JobId{jobs_made_++};
    pool_.start(*job);
    leases_.emplace(job->id, Lease{*job, pool_.now(), listened_});
  }
  return true;
}

void Leader::relieve_idle_workers() {
  if (pool_.now() < last_relief_ + kTickSeconds) return;
  last_relief_ = pool_.now();
  pool_.recall();
  for (auto& [id, lease] : leases_) {
    if (pool_.idle() == 0 || listened_ < lease.heard + kStallSeconds) continue;
    lease.heard = listened_;
    pool_.start(lease.job);
  }
}

void Leader::collect(JobSource& source) {
  const double began = pool_.now();
  const std::vector<Reply> replies = pool_.collect(kTickSeconds);
  listened_ += std::min(pool_.now() - began, 2 * kTickSeconds);
  for (const Reply& reply : replies) {
    const auto lease = leases_.find(reply.job);
    if (lease == leases_.end()) continue;  // it was given out twice, or given up
    lease->second.heard = listened_;
    if (!reply.answer) continue;
    source.take(leases_.extract(lease).mapped().job, *reply.answer, reply.mpi_rank);
  }
}

std::vector<DroppedJob> Leader::wind_down(JobSource& source) {
  pool_.recall();
  const double stopped = listened_;
  const double deadline = pool_.now() + kStallSeconds;
  while (!leases_.empty() && pool_.now() < deadline) collect(source);
  std::vector<DroppedJob> dropped;
  for (const auto& [id, lease] : std::exchange(leases_, {})) {
    dropped.push_back({lease.job, pool_.now() - lease.began, lease.heard > stopped});
  }
  return dropped;
}

}  // namespace mkt
