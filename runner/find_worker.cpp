#include "runner/find_worker.h"

#include <algorithm>
#include <utility>

#include "finder/ends_finder.h"
#include "partition/ledger/ledger.h"
#include "partition/schedule/pace.h"

namespace mkt {
namespace {

std::string encode_ends(const std::vector<Ends>& all) {
  std::vector<std::string> words;
  words.reserve(all.size());
  for (const auto [first, last] : all)
    words.push_back(std::to_string(index(first) * kMaxCells + index(last)));
  return joined(words, ",");
}

std::vector<Ends> decode_ends(std::string_view text) {
  std::vector<Ends> all;
  for (const std::string_view word : split_text(text, ',')) {
    const auto both = static_cast<int>(parse_number(word).value());
    all.push_back({cell_at(both / kMaxCells), cell_at(both % kMaxCells)});
  }
  return all;
}

Entry encode_findings(const Findings& findings) {
  const Approach& approach = findings.effort.approach;
  Entry entry("found");
  entry.add("nodes", approach.nodes)
      .add("placed", static_cast<std::uint64_t>(approach.most_placed))
      .add("met", approach.tours_met)
      .add("distance", static_cast<std::uint64_t>(approach.distance))
      .add("exhausted", approach.exhausted ? 1U : 0U)
      .add("whole", approach.searched_whole ? 1U : 0U)
      .add("searched", encode_ends(findings.searched))
      .add("cpu_us", static_cast<std::uint64_t>(findings.effort.cpu_seconds * 1e6))
      .add("tours", encode_tours(findings.tours));
  if (approach.nearest) entry.add("nearest", encode_tours({*approach.nearest}));
  return entry;
}

Findings decode_findings(const Entry& entry, const Board& board) {
  Approach approach{.nodes = entry.number("nodes"),
                    .most_placed = static_cast<int>(entry.number("placed")),
                    .tours_met = entry.number("met"),
                    .distance = static_cast<int>(entry.number("distance")),
                    .exhausted = entry.number("exhausted") != 0,
                    .searched_whole = entry.number("whole") != 0};
  if (entry.has("nearest")) approach.nearest = decode_tours(entry.text("nearest"), board).at(0);
  return {board,
          decode_tours(entry.text("tours"), board),
          {std::move(approach), static_cast<double>(entry.number("cpu_us")) / 1e6},
          decode_ends(entry.text("searched"))};
}

void add(Approach& total, Approach part) {
  total.nodes += part.nodes;
  total.tours_met += part.tours_met;
  total.most_placed = std::max(total.most_placed, part.most_placed);
  total.exhausted = total.exhausted || part.exhausted;
  total.searched_whole = total.searched_whole || part.searched_whole;
  if (part.nearest && (!total.nearest || part.distance < total.distance)) {
    total.nearest = std::move(part.nearest);
    total.distance = part.distance;
  }
}

template <typename AnyFinder>
void step_until_found(AnyFinder& finder, const std::function<bool()>& must_end,
                      Findings& findings) {
  const Approach before = finder.approach();
  while (findings.tours.empty() && !finder.exhausted() && !must_end())
    findings.tours = finder.step();
  Approach& after = findings.effort.approach = finder.approach();
  after.tours_met -= before.tours_met;
  after.nodes -= before.nodes;
}

class FindJobs final : public JobSource {
 public:
  FindJobs(const Board& board, const FindHooks& hooks) : board_(board), hooks_(hooks) {}

  std::optional<Job> next() override {
    if (must_stop()) return std::nullopt;
    return Job{Entry("find").add("ends", encode_ends(hooks_.wanted()))};
  }

  void take(const Job& /*job*/, const Entry& answer, int /*mpi_rank*/) override {
    Findings findings = decode_findings(answer, board_);
    for (const Tour& tour : findings.tours) hooks_.keep(tour);
    for (const Ends ends : findings.searched) hooks_.on_searched(ends);
    add(effort_.approach, std::move(findings.effort.approach));
    effort_.cpu_seconds += findings.effort.cpu_seconds;
  }

  bool must_stop() override { return effort_.approach.exhausted || hooks_.must_stop(); }

  [[nodiscard]] const FindEffort& effort() const { return effort_; }

 private:
  const Board& board_;
  const FindHooks& hooks_;
  FindEffort effort_;
};

}  // namespace

FindWorker::FindWorker(Problem problem, std::uint64_t seed, FinderOptions options)
    : problem_(std::move(problem)), seed_(seed), options_(std::move(options)) {}

Entry FindWorker::work(const Job& job, const std::function<bool()>& recalled) {
  const double began = thread_seconds();
  const double deadline = wall_seconds() + job.seconds;
  const auto must_end = [&] { return recalled() || wall_seconds() >= deadline; };
  // No two threads have the same first job. A lone thread has job 0, and so the seed itself.
  const std::uint64_t seed = seed_ + static_cast<std::uint64_t>(job.id) * 0x9e3779b97f4a7c15;
  Findings findings{problem_.board};
  const std::vector<Ends> wanted = decode_ends(job.task.text("ends"));
  if (wanted.empty()) {
    if (!finder_) finder_ = std::make_shared<Finder>(problem_, seed, options_);
    step_until_found(*finder_, must_end, findings);
  } else {
    if (!ends_finder_) ends_finder_ = std::make_shared<EndsFinder>(problem_, seed, options_);
    ends_finder_->want(wanted);
    step_until_found(*ends_finder_, must_end, findings);
    findings.searched = ends_finder_->take_searched();
  }
  findings.effort.cpu_seconds = thread_seconds() - began;
  return encode_findings(findings);
}

FindEffort find_with(Leader& leader, const Board& board, const FindHooks& hooks) {
  FindJobs jobs(board, hooks);
  leader.run(jobs);
  return jobs.effort();
}

}  // namespace mkt
