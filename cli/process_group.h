// The threads of this process and, under mpirun or srun, those of all the other ranks. A command
// is written once: on a laptop the group is just rank 0.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/stop.h"
#include "partition/mpi/cluster.h"

namespace mkt::cli {

class ProcessGroup {
 public:
  /// Runs a command on each rank, and ends them all in good order whatever it throws.
  static ExitCode assemble(std::optional<int> threads,
                           const std::function<ExitCode(ProcessGroup&)>& body);

  /// Every rank calls this once, with words for what it was asked to do. Rank 0 gets true, or an
  /// InputError if the ranks disagree. The others do rank 0's jobs, and get false at the end.
  bool leads(const std::string& request, const Stop& stop,
             const std::function<WorkerFactory(const Ledger&)>& make_factory);

  // The rest is for rank 0.

  /// Runs `lead` with all the threads of all the ranks. Call it at most once.
  void work(const Ledger& ledger, const std::function<void(WorkerPool&)>& lead);

  [[nodiscard]] int processes() const { return static_cast<int>(hellos_.size()); }
  [[nodiscard]] int threads() const;
  /// Each model once.
  [[nodiscard]] std::string cpu_models() const;

 private:
  explicit ProcessGroup(std::unique_ptr<Link> link) : link_(std::move(link)) {}

  [[nodiscard]] bool is_follower() const { return link_ && link_->mpi_rank() != 0; }
  void part(ExitCode code);

  std::unique_ptr<Link> link_;
  int own_threads_ = 1;
  std::vector<Hello> hellos_;
  std::function<WorkerFactory(const Ledger&)> make_factory_;
};

}  // namespace mkt::cli
