#include "runner/find_worker.h"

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
  const Approach& approach = findings.approach;
  Entry entry("found");
  entry.add("nodes", approach.nodes)
      .add("placed", static_cast<std::uint64_t>(approach.most_placed))
      .add("met", approach.tours_met)
      .add("distance", static_cast<std::uint64_t>(approach.distance))
      .add("exhausted", approach.exhausted ? 1U : 0U)
      .add("whole", approach.searched_whole ? 1U : 0U)
      .add("searched", encode_ends(findings.searched))
      .add_seconds("cpu_us", findings.cpu_seconds)
      .add("tours", encode_tours(findings.tours));
  if (approach.nearest) entry.add("nearest", encode_tours({*approach.nearest}));
  return entry;
}

template <typename AnyFinder>
void step_until_found(AnyFinder& finder, const std::function<bool()>& must_end,
                      Findings& findings) {
  const Approach before = finder.approach();
  while (findings.tours.empty() && !finder.exhausted() && !must_end())
    findings.tours = finder.step();
  Approach& after = findings.approach = finder.approach();
  after.tours_met -= before.tours_met;
  after.nodes -= before.nodes;
}

struct FindWorker {
  const Problem& problem;
  std::uint64_t first_seed;
  const FinderOptions& options;
  /// The first job makes one of these: the second if it names end pairs, as all jobs then do.
  std::unique_ptr<Finder> finder{};
  std::unique_ptr<EndsFinder> ends_finder{};

  Entry work(const Job& job, const std::function<bool()>& recalled) {
    const double began = thread_seconds();
    const double deadline = wall_seconds() + job.seconds;
    const auto must_end = [&] { return recalled() || wall_seconds() >= deadline; };
    // No two threads have the same first job. A lone thread has job 0, and so the seed itself.
    const std::uint64_t seed = first_seed + static_cast<std::uint64_t>(job.id) * 0x9e3779b97f4a7c15;
    Findings findings;
    const std::vector<Ends> wanted = decode_ends(job.task.text("ends"));
    if (wanted.empty()) {
      if (!finder) finder = std::make_unique<Finder>(problem, seed, options);
      step_until_found(*finder, must_end, findings);
    } else {
      if (!ends_finder) ends_finder = std::make_unique<EndsFinder>(problem, seed, options);
      ends_finder->want(wanted);
      step_until_found(*ends_finder, must_end, findings);
      findings.searched = ends_finder->take_searched();
    }
    findings.cpu_seconds = thread_seconds() - began;
    return encode_findings(findings);
  }
};

}  // namespace

Worker make_find_worker(const Problem& problem, std::uint64_t seed, const FinderOptions& options) {
  return FindWorker{problem, seed, options};
}

Job find_job(const std::vector<Ends>& wanted) {
  return {Entry("find").add("ends", encode_ends(wanted))};
}

Findings decode_findings(const Entry& answer, const Board& board) {
  Approach approach{.nodes = answer.number("nodes"),
                    .most_placed = static_cast<int>(answer.number("placed")),
                    .tours_met = answer.number("met"),
                    .distance = static_cast<int>(answer.number("distance")),
                    .exhausted = answer.number("exhausted") != 0,
                    .searched_whole = answer.number("whole") != 0};
  if (answer.has("nearest")) approach.nearest = decode_tours(answer.text("nearest"), board).at(0);
  return {decode_tours(answer.text("tours"), board), std::move(approach), answer.seconds("cpu_us"),
          decode_ends(answer.text("searched"))};
}

}  // namespace mkt
