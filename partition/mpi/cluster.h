// The ranks of a job as one pool. Rank 0 leads, and alone touches the run directory;
// the others pass jobs to their threads and replies back. The messages are checksummed lines, as
// in the journal:
//
//   hello    to rank 0   the rank's build, request, CPU and threads
//   problem  from it     the ledger's header
//   begin    from it     in its place for `find`, which has no ledger
//   job      from it     a task, with its id and time
//   reply    to it       the job's id, and its answer if it has ended
//   recall   from it     end the jobs in hand
//   stop     to it       this rank got a signal
//   bye      both ways   the last message
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "partition/ledger/ledger.h"
#include "partition/mpi/link.h"
#include "partition/schedule/thread_pool.h"
#include "partition/schedule/worker_pool.h"

namespace mkt {

/// Only rank 0 knows the ledger, which may be that of a stored run. It is null for `find`.
using FactoryForLedger = std::function<WorkerFactory(const Ledger* ledger)>;

struct Hello {
  /// These two must be the same on all ranks.
  std::string build;
  std::string request;

  std::string cpu;
  int threads = 1;
};

/// Rank 0: waits for every rank's hello, and returns them by rank, its own too.
std::vector<Hello> gather_hellos(Link& link, const Hello& own);

/// Throws InputError if a rank has another build or another request than rank 0.
void require_agreement(const std::vector<Hello>& hellos);

/// Rank 0: lets the others go. False if some did not answer, and the link cannot be closed.
bool dismiss_followers(Link& link);

class ClusterPool final : public WorkerPool {
 public:
  /// `local` are rank 0's own threads. All the arguments must outlive this.
  ClusterPool(Link& link, const Ledger* ledger, const std::vector<Hello>& hellos,
              WorkerPool& local);

  [[nodiscard]] int size() const override { return size_; }
  [[nodiscard]] int idle() const override;
  void start(const Job& job) override;
  void recall() override;
  std::vector<Reply> collect(double seconds) override;
  [[nodiscard]] double now() const override { return local_.now(); }
  [[nodiscard]] bool wants_to_stop() const override { return wants_to_stop_; }

 private:
  Link& link_;
  WorkerPool& local_;
  int size_;
  /// The rank of each idle thread of the other ranks. The last one answered most recently.
  std::vector<int> idle_threads_;
  /// By rank: it got a job since it was last recalled.
  std::vector<bool> has_new_job_;
  bool wants_to_stop_ = false;
};

/// The whole life of another rank, until rank 0 dismisses it.
void serve_leader(Link& link, const Hello& hello, const FactoryForLedger& make_factory,
                  const std::function<bool()>& must_stop);

}  // namespace mkt
