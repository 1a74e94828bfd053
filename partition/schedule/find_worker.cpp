#include "partition/schedule/find_worker.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "enumerator/finder/finder.h"
#include "partition/schedule/pace.h"
#include "partition/schedule/scheduler.h"

namespace mkt {
namespace {

constexpr double kPollSeconds = 0.05;

/// A record's note: all of an approach but its nodes, for which the record has a field.
std::string note_of(const Approach& approach) {
  Entry note("approach");
  note.add("placed", static_cast<std::uint64_t>(approach.most_placed))
      .add("met", approach.tours_met)
      .add("distance", static_cast<std::uint64_t>(approach.distance))
      .add("exhausted", approach.exhausted ? 1U : 0U);
  if (approach.nearest) {
    std::string numbers;
    for (const int number : approach.nearest->numbers()) {
      numbers += (numbers.empty() ? "" : ",") + std::to_string(number);
    }
    note.add("nearest", numbers);
  }
  return note.line();
}

Approach approach_in(const Record& record, const Board& board) {
  const std::optional<Entry> note = Entry::parse(record.note);
  if (!note) throw std::runtime_error("a finder's report is damaged");
  Approach approach{.nodes = record.nodes,
                    .most_placed = static_cast<int>(note->number("placed")),
                    .tours_met = note->number("met"),
                    .distance = static_cast<int>(note->number("distance")),
                    .exhausted = note->number("exhausted") != 0};
  if (note->has("nearest")) {
    std::vector<int> numbers;
    for (const std::string_view number : split_text(note->text("nearest"), ',')) {
      numbers.push_back(static_cast<int>(parse_number(number).value_or(0)));
    }
    approach.nearest.emplace(board, std::move(numbers));
  }
  return approach;
}

void add(Approach& total, Approach part) {
  total.nodes += part.nodes;
  total.tours_met += part.tours_met;
  total.most_placed = std::max(total.most_placed, part.most_placed);
  total.exhausted = total.exhausted || part.exhausted;
  if (part.nearest && (!total.nearest || part.distance < total.distance)) {
    total.nearest = std::move(part.nearest);
    total.distance = part.distance;
  }
}

}  // namespace

FindWorker::FindWorker(Problem problem, std::uint64_t seed, std::vector<Tour> starts)
    : problem_(std::move(problem)), seed_(seed), starts_(std::move(starts)) {}

Record FindWorker::work(const Job& job, const std::function<bool()>& recalled) {
  const double began = thread_seconds();
  const double deadline = wall_seconds() + job.seconds;
  if (!finder_) {
    // No two threads have the same first job. A lone thread has job 0, and so the seed itself.
    finder_ = std::make_shared<Finder>(
        problem_, seed_ + static_cast<std::uint64_t>(job.id) * 0x9e3779b97f4a7c15);
    for (const Tour& start : std::exchange(starts_, {})) finder_->start_from(start);
  }
  const Approach before = finder_->approach();
  std::vector<Tour> tours;
  while (tours.empty() && !finder_->exhausted() && !recalled() && wall_seconds() < deadline) {
    tours = finder_->step();
  }
  Approach after = finder_->approach();
  after.tours_met -= before.tours_met;
  const std::size_t count = tours.size();
  return {.stretch = job.stretch,
          .count = count,
          .tours = std::move(tours),
          .nodes = after.nodes - before.nodes,
          .cpu_seconds = thread_seconds() - began,
          .kernel = "finder",
          .note = note_of(after)};
}

FindEffort find_with(const Board& board, WorkerPool& pool, const FindHooks& hooks) {
  FindEffort result;
  const auto collect = [&] {
    for (const Outcome& outcome : pool.collect(kPollSeconds)) {
      for (const Tour& tour : outcome.record.tours.value_or(std::vector<Tour>{})) hooks.keep(tour);
      add(result.approach, approach_in(outcome.record, board));
      result.cpu_seconds += outcome.record.cpu_seconds;
    }
  };
  std::uint64_t jobs = 0;
  while (!result.approach.exhausted && !hooks.must_stop() && !pool.wants_to_stop()) {
    while (pool.idle() > 0) pool.start({.id = JobId{jobs++}, .seconds = Scheduler::kJobSeconds});
    collect();
  }
  // The jobs in hand may hold tours, but a rank that has stalled is not waited for.
  pool.recall();
  const double deadline = pool.now() + Scheduler::kStallSeconds;
  while (pool.idle() < pool.size() && pool.now() < deadline) collect();
  return result;
}

}  // namespace mkt
