// A directory that belongs to one problem. docs/run-directory.md describes its files.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>
#include <utility>

#include "partition/ledger/journal.h"
#include "partition/ledger/ledger.h"

namespace mkt {

class RunDirectory {
 public:
  /// The files that are made from the journal, and replaced each time.
  static constexpr std::array<std::string_view, 7> kResultFiles{
      "units.tsv",           "starts.tsv",           "catalogue/summary.json",
      "catalogue/tours.txt", "catalogue/tours.json", "catalogue/tours.csv",
      "catalogue/index.html"};

  [[nodiscard]] static bool exists_at(const std::filesystem::path& path);

  /// Changes nothing. Throws InputError if it is no run directory that this release can read.
  /// If it is of the problem of `likely`, it shares that ledger's tree.
  static RunDirectory open(const std::filesystem::path& path, const Ledger* likely = nullptr);

  /// The ledger of the run at `path`, if that is a run of this problem, so that it goes on in its
  /// own tree. Else a new one, with `tree`. Changes nothing.
  static Ledger ledger_for(const std::filesystem::path& path, const Problem& problem,
                           std::string_view tree);

  /// Throws InputError if the path is a run directory of another problem, or is none and holds a
  /// file that a run would replace.
  static void require_free(const std::filesystem::path& path, const Ledger& ledger);

  /// Opens the directory for the ledger's problem, and creates it if need be. Unless it is free,
  /// throws InputError and changes nothing. Of two that race, one wins.
  static RunDirectory claim(const std::filesystem::path& path, const Ledger& ledger);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  [[nodiscard]] std::filesystem::path journal() const { return path_ / "journal"; }
  [[nodiscard]] std::filesystem::path catalogue() const { return path_ / "catalogue"; }
  /// Holds a journal for each way of auditing.
  [[nodiscard]] std::filesystem::path audit() const { return path_ / "audit"; }

  /// Throws InputError, with the difference, unless the directory is of the ledger's problem.
  void require_same(const Ledger& other) const;

 private:
  RunDirectory(std::filesystem::path path, Ledger ledger)
      : path_(std::move(path)), ledger_(std::move(ledger)) {}

  std::filesystem::path path_;
  Ledger ledger_;
};

}  // namespace mkt
