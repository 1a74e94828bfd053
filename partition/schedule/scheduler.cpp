#include "partition/schedule/scheduler.h"

#include <algorithm>
#include <stdexcept>

#include "partition/ledger/measure.h"

namespace mkt {
namespace {

class StretchQueue final : public JobSource {
 public:
  StretchQueue(const Ledger& ledger, const Tree& tree, int workers, Assignment assignment,
               const ScheduleHooks& hooks)
      : ledger_(ledger),
        tree_(tree),
        workers_(workers),
        todo_(std::move(assignment)),
        hooks_(hooks) {}

  std::optional<Job> next() override {
    if (todo_.work.empty()) return std::nullopt;
    const Stretch& stretch = todo_.work.front();
    Job job{Entry(todo_.method)};
    job.task.add("unit", static_cast<std::uint64_t>(stretch.unit))
        .add("from", stretch.from.text())
        .add("to", stretch.to.text());
    todo_.work.pop_front();
    return job;
  }

  void take(const Job& job, const Entry& answer, int mpi_rank) override {
    const Stretch given = StretchJob::of(job).stretch;
    Record record = ledger_.decode(answer);
    if (record.stretch.from != given.from || !given.holds(record.stretch)) {
      throw std::logic_error("a worker answered for a stretch that it was not given");
    }
    put_back({given.unit, record.stretch.to, given.to});
    hooks_.keep(std::move(record), mpi_rank);
  }

  bool must_stop() override { return hooks_.must_stop(); }

  [[nodiscard]] bool empty() const { return todo_.work.empty(); }

 private:
  void put_back(const Stretch& rest) {
    if (rest.empty()) return;
    const bool is_scarce = std::ssize(todo_.work) < workers_;
    const std::vector<Stretch> pieces = is_scarce ? split(tree_, rest) : std::vector{rest};
    // The rest goes first, so that the finished part of the tree is a fair sample.
    todo_.work.insert(todo_.work.begin(), pieces.begin(), pieces.end());
  }

  const Ledger& ledger_;
  const Tree& tree_;
  int workers_;
  /// Its `work` is what no job holds yet.
  Assignment todo_;
  const ScheduleHooks& hooks_;
};

}  // namespace

StretchJob StretchJob::of(const Job& job) {
  const Entry& task = job.task;
  return {{static_cast<int>(task.number("unit")), Position::parse(task.text("from")).value(),
           Position::parse(task.text("to")).value()},
          job.seconds};
}

bool schedule(Leader& leader, const Ledger& ledger, const Tree& tree, Assignment assignment,
              const ScheduleHooks& hooks) {
  StretchQueue queue(ledger, tree, leader.workers(), std::move(assignment), hooks);
  const std::vector<DroppedJob> dropped = leader.run(queue);
  if (dropped.empty()) return queue.empty();
  const DroppedJob& longest = *std::ranges::max_element(dropped, {}, &DroppedJob::seconds);
  hooks.on_loss({static_cast<int>(dropped.size()),
                 tree.units()[StretchJob::of(longest.job).stretch.unit].name, longest.seconds,
                 longest.was_alive});
  return false;
}

}  // namespace mkt
