// Finds the run directories that a path on the command line stands for.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "partition/ledger/run_directory.h"

namespace mkt {

class RunFinder {
 public:
  /// Takes the folder if it is a run directory, and all those below it, through links too. Throws
  /// InputError if there is none, or if one cannot be opened.
  void add(const std::filesystem::path& folder);

  /// Each once, in order.
  [[nodiscard]] const std::vector<RunDirectory>& runs() const { return runs_; }
  /// A run directory may be a folder that holds much else. What lies in one and is of another
  /// problem, or cannot be read, is passed over, with a sentence here.
  [[nodiscard]] const std::vector<std::string>& passed_over() const { return passed_over_; }

 private:
  /// `outer` is the problem of the run directory that holds the folder, if any does.
  void visit(const std::filesystem::path& folder, const Ledger* outer);

  std::vector<RunDirectory> runs_;
  std::vector<std::string> passed_over_;
  std::set<std::filesystem::path> taken_;
  /// Of this call of add().
  std::set<std::filesystem::path> visited_;
  bool has_met_a_run_ = false;
};

}  // namespace mkt
