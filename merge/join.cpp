#include "merge/join.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

namespace mkt {
namespace {

namespace fs = std::filesystem;

/// Appends lines to a journal unless it has them, so that joining twice changes nothing.
class Joiner {
 public:
  Joiner(const Ledger& ledger, fs::path journal) : ledger_(ledger), journal_(std::move(journal)) {
    checksums_.insert(ledger.id());
    read_journal(journal_, [&](const Entry& entry, const LinePlace&) {
      checksums_.insert(entry.checksum());
    });
  }

  void add(const Entry& entry) {
    if (!checksums_.insert(entry.checksum()).second) return;
    if (!segment_) segment_.emplace(new_segment_path(journal_)).append(ledger_.header());
    segment_->append(entry);
  }

  void sync() {
    if (segment_) segment_->sync();
  }

 private:
  const Ledger& ledger_;
  fs::path journal_;
  std::unordered_set<std::string> checksums_;
  std::optional<NewFile> segment_;
};

}  // namespace

std::vector<fs::path> find_run_directories(const fs::path& path) {
  if (RunDirectory::exists_at(path)) return {path};
  std::vector<fs::path> found;
  for (fs::recursive_directory_iterator item(path), end; item != end; ++item) {
    if (!RunDirectory::exists_at(item->path())) continue;
    found.push_back(item->path());
    item.disable_recursion_pending();
  }
  std::sort(found.begin(), found.end());
  return found;
}

std::vector<LinePlace> join_journals(const std::vector<RunDirectory>& inputs,
                                     const RunDirectory& out) {
  std::map<fs::path, std::vector<fs::path>> sources_of;
  for (const RunDirectory& input : inputs) {
    if (fs::equivalent(input.path(), out.path())) continue;
    sources_of[out.journal()].push_back(input.journal());
    if (!fs::is_directory(input.audit())) continue;
    for (const fs::directory_entry& way : fs::directory_iterator(input.audit())) {
      if (way.is_directory()) sources_of[out.audit() / way.path().filename()].push_back(way.path());
    }
  }

  std::vector<LinePlace> damaged;
  for (const auto& [target, sources] : sources_of) {
    Joiner joiner(out.ledger(), target);
    const auto copy = [&](const Entry& entry, const LinePlace&) { joiner.add(entry); };
    for (const fs::path& source : sources) {
      for (LinePlace& place : read_journal(source, copy)) damaged.push_back(std::move(place));
    }
    joiner.sync();
  }
  return damaged;
}

void join_tours(const std::vector<Tour>& tours, const RunDirectory& out) {
  if (tours.empty()) return;
  Joiner joiner(out.ledger(), out.journal());
  for (const Tour& tour : tours) joiner.add(out.ledger().encode_loose(tour));
  joiner.sync();
}

}  // namespace mkt
