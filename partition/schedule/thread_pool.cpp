#include "partition/schedule/thread_pool.h"

#include <fmt/core.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <list>
#include <map>
#include <mutex>
#include <utility>

#include "partition/schedule/pace.h"
#include "support/error.h"

namespace mkt {
namespace {

/// Ends a job whose answer nobody waits for. One that heeds a recall only slowly needs it.
struct Dismissal : std::exception {};

/// A job that outlasts this gives signs of life, at the intervals of a roll call.
constexpr double kOverdueSeconds = kStallSeconds / 2;
constexpr double kRollCallSeconds = kStallSeconds / 8;

/// A thread with a job. It is alive if it uses any CPU time at all: deep in a call of the kernel,
/// or only in looking whether its checker has answered.
struct Shift {
  JobId job{};
  double began = wall_seconds();
  clockid_t cpu_clock{};
  /// At the last roll call.
  double cpu_seconds = 0;

  explicit Shift(JobId its_job) : job(its_job) {
    pthread_getcpuclockid(pthread_self(), &cpu_clock);
  }
};

// OpenMP's own locks and barriers spin, and an idle worker must leave its core to others.
class ThreadPool final : public WorkerPool {
 public:
  ThreadPool(const WorkerFactory& factory, int size) : factory_(factory), size_(size) {}

  [[nodiscard]] int size() const override { return size_; }
  [[nodiscard]] int idle() const override { return size_ - busy_; }
  [[nodiscard]] double now() const override { return wall_seconds(); }

  void start(const Job& job) override {
    ++busy_;
    const std::lock_guard lock(mutex_);
    jobs_.emplace_back(job, recalls_.load());
    has_job_.notify_one();
  }

  void recall() override { ++recalls_; }

  std::vector<Reply> collect(double seconds) override {
    std::unique_lock lock(mutex_);
    has_reply_.wait_for(lock, std::chrono::duration<double>(seconds),
                        [&] { return !replies_.empty() || failure_; });
    if (failure_) std::rethrow_exception(failure_);
    busy_ -= static_cast<int>(replies_.size());
    if (now() >= last_roll_call_ + kRollCallSeconds) call_roll();
    return std::exchange(replies_, {});
  }

  /// The life of a worker.
  void serve() {
    std::map<std::string, Worker> workers;
    std::unique_lock lock(mutex_);
    while (true) {
      has_job_.wait(lock, [&] { return !jobs_.empty() || dismissed_; });
      if (dismissed_) return;
      const Job job = std::move(jobs_.front().first);
      const int recalls = jobs_.front().second;
      jobs_.pop_front();
      const auto shift = shifts_.emplace(shifts_.end(), job.id);
      lock.unlock();

      const std::string& kind = job.task.kind();
      if (!workers.contains(kind)) workers.emplace(kind, factory_(kind));
      Entry answer = workers.at(kind).work(job, [&] {
        if (dismissed_) throw Dismissal();
        return recalls_ != recalls;
      });

      lock.lock();
      shifts_.erase(shift);
      replies_.push_back({job.id, std::move(answer)});
      has_reply_.notify_one();
    }
  }

  /// Ends every worker. The first failure is kept.
  void dismiss(const std::exception_ptr& failure) {
    recall();
    const std::lock_guard lock(mutex_);
    dismissed_ = true;
    if (!failure_) failure_ = failure;
    has_job_.notify_all();
    has_reply_.notify_all();
  }

  [[nodiscard]] std::exception_ptr failure() const { return failure_; }

 private:
  void call_roll() {
    last_roll_call_ = now();
    for (Shift& shift : shifts_) {
      const double before = std::exchange(shift.cpu_seconds, seconds_on(shift.cpu_clock));
      if (shift.cpu_seconds > before && last_roll_call_ >= shift.began + kOverdueSeconds) {
        replies_.push_back({shift.job});
      }
    }
  }

  const WorkerFactory& factory_;
  const int size_;
  int busy_ = 0;
  double last_roll_call_ = 0;
  std::atomic<int> recalls_ = 0;

  std::mutex mutex_;
  std::condition_variable has_job_;
  std::condition_variable has_reply_;
  /// Each with the number of recalls that came before it.
  std::deque<std::pair<Job, int>> jobs_;
  std::list<Shift> shifts_;
  std::vector<Reply> replies_;
  std::atomic<bool> dismissed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

int thread_count(std::optional<int> threads, int fallback) {
  if (threads && (*threads < 1 || *threads > kMaxThreads)) {
    throw InputError(fmt::format("--threads must be from 1 to {}, not {}", kMaxThreads, *threads));
  }
  return std::min(threads.value_or(fallback), thread_limit());
}

void with_thread_pool(const WorkerFactory& factory, int threads,
                      const std::function<void(WorkerPool&)>& lead) {
  ThreadPool pool(factory, threads);
  const auto then_dismiss = [&pool](const auto& part) {
    std::exception_ptr failure;
    try {
      part();
    } catch (const Dismissal&) {
      return;
    } catch (...) {
      failure = std::current_exception();
    }
    pool.dismiss(failure);
  };
  run_on_threads(
      threads, [&] { then_dismiss([&] { pool.serve(); }); },
      [&] { then_dismiss([&] { lead(pool); }); });
  if (pool.failure()) std::rethrow_exception(pool.failure());
}

}  // namespace mkt
