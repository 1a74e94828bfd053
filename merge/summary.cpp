#include "merge/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <thread>

#include "board/problem_spelling.h"
#include "support/atomic_file.h"

namespace mkt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStaleFile = "STALE.txt";

std::string units_table(const Tree& tree, const Survey& survey) {
  std::string table = "unit\timages\tcomplete\ttours\tnodes\tcpu_seconds\n";
  for (std::size_t i = 0; i < survey.units.size(); ++i) {
    const UnitSurvey& row = survey.units[i];
    table +=
        fmt::format("{}\t{}\t{}\t{}\t{}\t{:.3f}\n", tree.units()[i].name, tree.units()[i].weight,
                    row.complete ? "yes" : "no", row.tours, row.cost.nodes, row.cost.cpu_seconds);
  }
  return table;
}

std::string starts_table(const Survey& survey) {
  constexpr std::array kColumns{"id",     "time",  "version", "commit", "cpu",
                                "kernel", "ranks", "threads", "command"};
  std::string table;
  for (const char* column : kColumns) table += fmt::format("{}\t", column);
  table.back() = '\n';
  for (const Entry& start : survey.starts) {
    for (const char* column : kColumns)
      table += (start.has(column) ? start.text(column) : "") + '\t';
    table.back() = '\n';
  }
  return table;
}

std::string givens_grid(const Problem& problem) {
  std::vector<std::string> cells(problem.board.size(), ".");
  for (const Given& given : problem.givens) cells[index(given.cell)] = std::to_string(given.number);
  std::string grid;
  for (int i = 0; i < problem.board.size(); ++i) {
    grid += fmt::format("{:>3}{}", cells[i], (i + 1) % problem.board.files() == 0 ? '\n' : ' ');
  }
  return grid;
}

Json kinds_json(const std::optional<KindCounts>& kinds) {
  if (!kinds) return {};
  Json json = Json::object();
  for (const MagicKind kind : kMagicKinds) json[name_of(kind)] = (*kinds)[kind];
  return json;
}

bool holds_just(const fs::path& file, const std::string& text) {
  std::string bytes(text.size() + 1, '\0');
  std::ifstream in(file, std::ios::binary);
  bytes.resize(in.read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes == text;
}

void write_stale_note(const RunDirectory& directory) {
  write_atomically(directory.catalogue() / kStaleFile,
                   "The journal may hold tours that the files here lack. To write them again, run\n"
                   "this in the folder above:\n\n    mkt merge . --out .\n");
}

/// Makes the catalogue's folder, and clears away what killed writers left.
void prepare_folders(const RunDirectory& directory) {
  fs::create_directories(directory.catalogue());
  for (const std::string_view name : RunDirectory::kResultFiles) {
    remove_abandoned_drafts(directory.path() / name);
  }
  remove_abandoned_drafts(directory.catalogue() / kStaleFile);
}

void write_tables(const RunDirectory& directory, const Survey& survey, const Json& summary) {
  write_atomically(directory.catalogue() / "summary.json", indented(summary) + '\n');
  write_atomically(directory.path() / "units.tsv", units_table(directory.ledger().tree(), survey));
  write_atomically(directory.path() / "starts.tsv", starts_table(survey));
  for (const Certificate& certificate : survey.certificates) {
    const fs::path file = directory.path() / certificate.file_name();
    fs::create_directories(file.parent_path());
    remove_abandoned_drafts(file);
    write_atomically(file, certificate.receipts);
  }
  if (survey.problem.givens.empty()) return;
  write_atomically(givens_file(directory), givens_grid(survey.problem));
}

/// It only grows. NFS promises a fresh size only for a file that was just opened.
std::streamoff journal_size(const RunDirectory& directory) {
  std::streamoff bytes = 0;
  for (const fs::path& segment : segments_in(directory.journal())) {
    bytes += std::ifstream(segment, std::ios::binary | std::ios::ate).tellg();
  }
  return bytes;
}

bool journal_grows_within(const RunDirectory& directory, std::chrono::nanoseconds time) {
  const std::streamoff before = journal_size(directory);
  std::this_thread::sleep_for(time);
  return journal_size(directory) != before;
}

}  // namespace

Json summary_json(const Survey& survey) {
  const ClassCounts& counts = survey.counts;
  const auto classes = [&](std::uint64_t count) {
    return survey.only_counted ? Json() : Json(count);
  };
  Json summary = Json::object({
      {"problem", problem_flags(survey.problem)},
      {"complete", survey.complete()},
      {"certified", survey.certified()},
      {"selection_complete", survey.asked_gaps.empty() && survey.faults.empty()},
      {"covered", survey.whole.covered.value_or(0)},
      {"impossible", survey.impossible ? Json(survey.impossible->argument) : Json()},
      {"numbered", survey.numbered},
      {"arithmetic", classes(counts.arithmetic)},
      {"geometric", classes(counts.geometric)},
      {"diagonal", classes(counts.diagonal)},
      {"frenicle", survey.frenicle()},
      {"kinds", kinds_json(survey.frenicle_kinds())},
  });
  if (!survey.whole.covered) summary["is_covered_known"] = false;
  return summary;
}

void write_results(const RunDirectory& directory, const Survey& survey, CatalogueOptions options) {
  prepare_folders(directory);
  if (!survey.only_counted || survey.counts.arithmetic > 0) {
    options.complete = survey.complete() && !survey.only_counted;
    for (const Certificate& certificate : survey.certificates) {
      if (certificate.is_whole) options.checkers.push_back(certificate.program());
    }
    write_catalogue(*survey.classes, directory.catalogue(), options);
  }
  write_tables(directory, survey, summary_json(survey));
  fs::remove(directory.catalogue() / kStaleFile);
}

void write_results_but_tours(const RunDirectory& directory, const Survey& survey) {
  prepare_folders(directory);
  write_stale_note(directory);
  Json summary = summary_json(survey);
  summary["catalogue_stale"] = true;
  write_tables(directory, survey, summary);
}

// A slow writer may put old files over newer ones, and no lock can be relied on to prevent it. So
// each looks at the journal again after writing, and leaves in one of two cases only. Either the
// journal is as it was before it was read, so the files are right. Or it grows after the last file
// is in place: then another writer is at work, and will replace them all later. The last writer
// therefore leaves by the first case.
void keep_up_with_journal(const RunDirectory& directory,
                          const std::function<void()>& read_and_write) {
  using Clock = std::chrono::steady_clock;
  // A search adds a record at least so often.
  constexpr Clock::duration kLongestWatch = std::chrono::seconds(2);
  while (true) {
    const Clock::time_point start = Clock::now();
    const std::streamoff size = journal_size(directory);
    read_and_write();
    if (journal_size(directory) == size) return;
    write_stale_note(directory);
    // Watching is cheaper than writing again, if it takes no longer.
    if (journal_grows_within(directory, std::min(Clock::now() - start, kLongestWatch))) return;
  }
}

void mark_catalogue_stale(const RunDirectory& directory) {
  if (!fs::is_directory(directory.catalogue())) return;
  prepare_folders(directory);
  write_stale_note(directory);
}

// The note alone will not do: a writer that ends takes it away, though another may search on, and
// then be killed.
bool is_catalogue_stale(const RunDirectory& directory, const Survey& survey) {
  if (fs::exists(directory.catalogue() / kStaleFile)) return true;
  const Json summary =
      Json::parse(std::ifstream(directory.catalogue() / "summary.json"), nullptr, false);
  if (!summary.is_object()) return false;
  const auto claims = [&](const char* key) { return summary.value(key, Json()) == true; };
  return summary.value("numbered", Json()) < survey.numbered ||
         (survey.complete() && !claims("complete")) || (survey.certified() && !claims("certified"));
}

fs::path givens_file(const RunDirectory& directory) {
  fs::path usual = directory.path() / "given.txt";
  if (!fs::exists(usual) || holds_just(usual, givens_grid(directory.ledger().problem()))) {
    return usual;
  }
  return directory.path() / fmt::format("given-{}.txt", directory.ledger().id());
}

}  // namespace mkt
