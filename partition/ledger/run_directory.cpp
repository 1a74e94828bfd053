#include "partition/ledger/run_directory.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <system_error>

#include "board/problem_spelling.h"
#include "support/error.h"
#include "support/system.h"

namespace mkt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHeaderFile = "problem.mkt";

EntryVisitor keep_first_header(std::optional<Entry>& header) {
  return [&header](const Entry& entry, const LinePlace&) {
    if (!header && entry.kind() == "problem") header = entry;
  };
}

std::optional<Entry> header_in_file(const fs::path& path) {
  std::optional<Entry> header;
  if (fs::exists(path / kHeaderFile)) read_entries(path / kHeaderFile, keep_first_header(header));
  return header;
}

/// Every segment begins with a copy of the header, so the loss of its own file costs nothing.
std::optional<Entry> find_header(const fs::path& path) {
  if (!fs::is_directory(path)) return std::nullopt;
  std::optional<Entry> header = header_in_file(path);
  if (!header) read_journal(path / "journal", keep_first_header(header));
  return header;
}

/// A hard link appears whole, and never replaces a file, on NFS too. Renaming serves where there
/// are no hard links, and to replace a damaged header.
void publish_header(const fs::path& path, const Entry& header) {
  const fs::path draft = path / fmt::format(".{}.{}", kHeaderFile, random_id());
  std::error_code error;
  try {
    NewFile file(draft);
    file.append(header);
    file.sync();
    fs::create_hard_link(draft, path / kHeaderFile, error);
    if (error && !header_in_file(path)) fs::rename(draft, path / kHeaderFile);
  } catch (...) {
    fs::remove(draft, error);
    throw;
  }
  fs::remove(draft, error);
}

}  // namespace

bool RunDirectory::exists_at(const fs::path& path) {
  return fs::is_directory(path) && (fs::exists(path / kHeaderFile) || find_header(path));
}

RunDirectory RunDirectory::open(const fs::path& path, const Ledger* likely) {
  const std::optional<Entry> header = find_header(path);
  if (!header) {
    throw InputError(fmt::format(
        "{} is no run directory: {}", path.string(),
        fs::exists(path) ? "it has no sound " + std::string(kHeaderFile) : "it does not exist"));
  }
  if (likely != nullptr && likely->header() == *header) return {path, *likely};
  try {
    return {path, Ledger::from_header(*header)};
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot open {}: {}", path.string(), error.what()));
  }
}

Ledger RunDirectory::ledger_for(const fs::path& path, const Problem& problem,
                                std::string_view tree) {
  if (find_header(path)) {
    if (Ledger stored = open(path).ledger(); stored.problem() == problem) return stored;
  }
  return {problem, tree};
}

void RunDirectory::require_free(const fs::path& path, const Ledger& ledger) {
  // A run that starts meanwhile writes its header before any of these, so look for them first.
  const auto* const taken = std::ranges::find_if(
      kResultFiles, [&](std::string_view name) { return fs::exists(path / name); });
  if (find_header(path)) return open(path, &ledger).require_same(ledger);
  if (taken == kResultFiles.end()) return;
  throw InputError(
      fmt::format("{} is no run directory, and its {} would be replaced: choose another",
                  path.string(), *taken));
}

RunDirectory RunDirectory::claim(const fs::path& path, const Ledger& ledger) {
  require_free(path, ledger);
  try {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw StorageError(error, "cannot create the directory " + path.string());
    if (!header_in_file(path)) publish_header(path, ledger.header());
  } catch (const std::system_error& error) {
    if (is_shortage(error)) throw;
    // Nothing has begun, so there is nothing to resume: the path will not do.
    throw InputError(error.what());
  }
  open(path, &ledger).require_same(ledger);
  return {path, ledger};
}

void RunDirectory::require_same(const Ledger& other) const {
  if (other.id() == ledger_.id()) return;
  if (other.problem() == ledger_.problem()) {
    throw InputError(fmt::format("{} divides the problem by the tree {}, not {}", path_.string(),
                                 ledger_.tree().name(), other.tree().name()));
  }
  const std::string mine = problem_flags(ledger_.problem());
  const std::string theirs = problem_flags(other.problem());
  throw InputError(fmt::format("{} belongs to another problem: `{}`, {}", path_.string(), mine,
                               mine == theirs ? "with other givens" : "not `" + theirs + "`"));
}

}  // namespace mkt
