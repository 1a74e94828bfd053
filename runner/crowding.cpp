#include "runner/crowding.h"

#include <memory>
#include <mutex>
#include <utility>

#include "partition/schedule/pace.h"

namespace mkt {
namespace {

constexpr double kWindowSeconds = 10;
/// Two threads on one core get a half each.
constexpr double kLeastShare = 0.6;

class Timesheet {
 public:
  Timesheet(int threads, CrowdingReport report) : threads_(threads), report_(std::move(report)) {}

  void add(double wall, double cpu) {
    const std::lock_guard lock(mutex_);
    wall_seconds_ += wall;
    cpu_seconds_ += cpu;
    if (wall_seconds_ < threads_ * kWindowSeconds) return;
    const double share = std::exchange(cpu_seconds_, 0) / std::exchange(wall_seconds_, 0);
    if (share < kLeastShare && report_) std::exchange(report_, nullptr)(share);
  }

 private:
  int threads_;
  CrowdingReport report_;
  std::mutex mutex_;
  double wall_seconds_ = 0;
  double cpu_seconds_ = 0;
};

struct TimedWorker {
  Worker worker;
  std::shared_ptr<Timesheet> sheet;

  [[nodiscard]] Entry work(const Job& job, const std::function<bool()>& recalled) const {
    const double wall = wall_seconds();
    const double cpu = thread_seconds();
    Entry answer = worker.work(job, recalled);
    const double of_checker = answer.has("checker_us") ? answer.seconds("checker_us") : 0;
    sheet->add(wall_seconds() - wall, thread_seconds() - cpu + of_checker);
    return answer;
  }
};

}  // namespace

WorkerFactory watched_for_crowding(WorkerFactory factory, int threads, CrowdingReport report) {
  return [factory = std::move(factory), sheet = std::make_shared<Timesheet>(
                                            threads, std::move(report))](const std::string& kind) {
    return TimedWorker{factory(kind), sheet};
  };
}

}  // namespace mkt
