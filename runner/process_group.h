// The threads of this process and, under mpirun or srun, those of all the other processes. Work is
// written once: on a laptop the group is just its leader.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "partition/mpi/cluster.h"
#include "partition/schedule/leader.h"
#include "runner/crowding.h"

namespace mkt {

class ProcessGroup {
 public:
  /// With so many threads in this process. Without a link it is alone; a link must outlive it.
  explicit ProcessGroup(int threads, Link* link = nullptr, CrowdingReport on_crowding = nullptr)
      : link_(link), own_threads_(threads), on_crowding_(std::move(on_crowding)) {}

  /// Every process calls this once, with words for what it was asked to do. The leader, MPI's rank
  /// 0, gets true, or an InputError if they disagree. The others do its jobs, and then get false.
  bool leads(const std::string& request, const std::function<bool()>& must_stop,
             FactoryForLedger make_factory);

  // The rest is for the leader.

  /// Runs `lead` with all the threads of all the processes. Call it at most once.
  void work(const Ledger* ledger, const std::function<void(Leader&)>& lead);

  [[nodiscard]] int processes() const { return static_cast<int>(hellos_.size()); }
  [[nodiscard]] int threads() const;
  /// Each model once.
  [[nodiscard]] std::string cpu_models() const;

 private:
  Link* link_;
  int own_threads_;
  CrowdingReport on_crowding_;
  std::vector<Hello> hellos_;
  FactoryForLedger make_factory_;
};

}  // namespace mkt
