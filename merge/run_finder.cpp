#include "merge/run_finder.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "support/error.h"

namespace mkt {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> folders_in(const fs::path& folder) {
  std::error_code error;
  const fs::directory_iterator items(folder, error);
  if (error) throw InputError(fmt::format("cannot read {}: {}", folder.string(), error.message()));
  std::vector<fs::path> folders;
  for (const fs::directory_entry& item : items) {
    if (item.is_directory(error)) folders.push_back(item.path());
  }
  std::sort(folders.begin(), folders.end());
  return folders;
}

}  // namespace

void RunFinder::add(const fs::path& folder) {
  if (!fs::is_directory(folder)) {
    throw InputError(fmt::format("{} is no run directory: it {}", folder.string(),
                                 fs::exists(folder) ? "is a file" : "does not exist"));
  }
  visited_.clear();
  has_met_a_run_ = false;
  visit(folder, nullptr);
  if (!has_met_a_run_) throw InputError(folder.string() + " is no run directory, and holds none");
}

void RunFinder::visit(const fs::path& folder, const Ledger* outer) {
  const fs::path real = fs::canonical(folder);
  if (!visited_.insert(real).second) return;
  std::optional<RunDirectory> run;
  std::vector<fs::path> below;
  try {
    below = folders_in(folder);
    if (RunDirectory::exists_at(folder)) {
      run = RunDirectory::open(folder, runs_.empty() ? nullptr : &runs_.front().ledger());
      if (outer != nullptr) run->require_same(*outer);
      has_met_a_run_ = true;
      if (taken_.insert(real).second) runs_.push_back(*run);
    }
  } catch (const std::runtime_error& error) {
    if (outer == nullptr) throw;
    passed_over_.emplace_back(error.what());
    run.reset();
  }
  for (const fs::path& inner : below) visit(inner, run ? &run->ledger() : outer);
}

}  // namespace mkt
