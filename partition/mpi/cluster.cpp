#include "partition/mpi/cluster.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>
#include <utility>

#include "partition/schedule/pace.h"
#include "support/error.h"

namespace mkt {
namespace {

/// MPI's blocking calls spin, and would cost a whole core. So ranks poll, and sleep in between:
/// briefly while answers are likely, then longer.
class Naps {
 public:
  double next() { return std::exchange(seconds_, std::min(2 * seconds_, kLongest)); }
  void sleep() { std::this_thread::sleep_for(std::chrono::duration<double>(next())); }

 private:
  static constexpr double kLongest = 4e-3;
  double seconds_ = 2e-4;
};

void send(Link& link, int to, const Entry& entry) { link.send(to, entry.line()); }

Entry entry_of(const Message& message) {
  if (std::optional<Entry> entry = Entry::parse(message.text)) return std::move(*entry);
  throw std::runtime_error(fmt::format("a message from rank {} is damaged", message.from));
}

Entry encode_job(const Job& job) {
  Entry entry("job");
  entry.add("id", static_cast<std::uint64_t>(job.id))
      .add_seconds("us", job.seconds)
      .add("task", job.task.line());
  return entry;
}

Job decode_job(const Entry& entry) {
  return {Entry::parse(entry.text("task")).value(), entry.seconds("us"), JobId{entry.number("id")}};
}

Entry encode_reply(const Reply& reply) {
  Entry entry("reply");
  entry.add("job", static_cast<std::uint64_t>(reply.job));
  if (reply.answer) entry.add("answer", reply.answer->line());
  return entry;
}

Reply decode_reply(const Entry& entry, int mpi_rank) {
  Reply reply{.job = JobId{entry.number("job")}, .mpi_rank = mpi_rank};
  if (entry.has("answer")) reply.answer = Entry::parse(entry.text("answer")).value();
  return reply;
}

Message await(Link& link) {
  for (Naps naps;; naps.sleep()) {
    if (std::optional<Message> message = link.poll()) return std::move(*message);
  }
}

/// Passes messages between rank 0 and this rank's threads.
void relay(Link& link, WorkerPool& pool, const std::function<bool()>& must_stop) {
  bool has_asked_to_stop = false;
  for (Naps naps;;) {
    while (const std::optional<Message> message = link.poll()) {
      const Entry entry = entry_of(*message);
      if (entry.kind() == "bye") return;
      entry.kind() == "job" ? pool.start(decode_job(entry)) : pool.recall();
    }
    if (!has_asked_to_stop && must_stop()) {
      has_asked_to_stop = true;
      pool.recall();
      send(link, 0, Entry("stop"));
    }
    for (const Reply& reply : pool.collect(naps.next())) {
      send(link, 0, encode_reply(reply));
      naps = {};
    }
  }
}

}  // namespace

std::vector<Hello> gather_hellos(Link& link, const Hello& own) {
  std::vector<Hello> hellos(link.size(), own);
  for (int missing = link.size() - 1; missing > 0; --missing) {
    const Message message = await(link);
    const Entry hello = entry_of(message);
    hellos.at(message.from) = {hello.text("build"), hello.text("request"), hello.text("cpu"),
                               static_cast<int>(hello.number("threads"))};
  }
  return hellos;
}

void require_agreement(const std::vector<Hello>& hellos) {
  for (std::size_t mpi_rank = 1; mpi_rank < hellos.size(); ++mpi_rank) {
    if (hellos[mpi_rank].build != hellos[0].build) {
      throw InputError(fmt::format("rank {} runs another version of mkt: {}, not {}", mpi_rank,
                                   hellos[mpi_rank].build, hellos[0].build));
    }
    if (hellos[mpi_rank].request != hellos[0].request) {
      throw InputError(fmt::format("rank {} was given another problem: `{}`, not `{}`", mpi_rank,
                                   hellos[mpi_rank].request, hellos[0].request));
    }
  }
}

bool dismiss_followers(Link& link) {
  for (int mpi_rank = 1; mpi_rank < link.size(); ++mpi_rank) send(link, mpi_rank, Entry("bye"));
  const double deadline = wall_seconds() + kStallSeconds;
  int missing = link.size() - 1;
  for (Naps naps; missing > 0 && wall_seconds() < deadline; naps.sleep()) {
    while (const std::optional<Message> message = link.poll()) {
      if (message->text == Entry("bye").line()) --missing;
    }
  }
  return missing == 0;
}

ClusterPool::ClusterPool(Link& link, const Ledger* ledger, const std::vector<Hello>& hellos,
                         WorkerPool& local)
    : link_(link), local_(local), size_(local.size()), has_new_job_(link.size()) {
  for (int mpi_rank = link.size() - 1; mpi_rank > 0; --mpi_rank) {
    send(link, mpi_rank, ledger != nullptr ? ledger->header() : Entry("begin"));
    idle_threads_.insert(idle_threads_.end(), hellos.at(mpi_rank).threads, mpi_rank);
    size_ += hellos.at(mpi_rank).threads;
  }
}

int ClusterPool::idle() const { return local_.idle() + static_cast<int>(idle_threads_.size()); }

// Workers that are known to be alive come first, so a stalled rank's job does not go back to it.
void ClusterPool::start(const Job& job) {
  if (local_.idle() > 0) {
    local_.start(job);
    return;
  }
  const int mpi_rank = idle_threads_.back();
  idle_threads_.pop_back();
  has_new_job_[mpi_rank] = true;
  send(link_, mpi_rank, encode_job(job));
}

void ClusterPool::recall() {
  local_.recall();
  for (int mpi_rank = 1; mpi_rank < link_.size(); ++mpi_rank) {
    if (has_new_job_[mpi_rank]) send(link_, mpi_rank, Entry("recall"));
    has_new_job_[mpi_rank] = false;
  }
}

std::vector<Reply> ClusterPool::collect(double seconds) {
  const double deadline = now() + seconds;
  std::vector<Reply> replies = local_.collect(0);
  for (Naps naps;; replies = local_.collect(naps.next())) {
    while (const std::optional<Message> message = link_.poll()) {
      const Entry entry = entry_of(*message);
      if (entry.kind() == "stop") {
        wants_to_stop_ = true;
        continue;
      }
      replies.push_back(decode_reply(entry, message->from));
      if (replies.back().answer) idle_threads_.push_back(message->from);
    }
    if (!replies.empty() || now() >= deadline) return replies;
  }
}

void serve_leader(Link& link, const Hello& hello, const FactoryForLedger& make_factory,
                  const std::function<bool()>& must_stop) {
  send(link, 0,
       Entry("hello")
           .add("build", hello.build)
           .add("request", hello.request)
           .add("cpu", hello.cpu)
           .add("threads", static_cast<std::uint64_t>(hello.threads)));
  if (const Entry first = entry_of(await(link)); first.kind() != "bye") {
    std::optional<Ledger> stored;
    const Ledger* ledger =
        first.kind() == "begin" ? nullptr : &stored.emplace(Ledger::from_header(first));
    with_thread_pool(make_factory(ledger), hello.threads,
                     [&](WorkerPool& pool) { relay(link, pool, must_stop); });
  }
  send(link, 0, Entry("bye"));
}

}  // namespace mkt
