#include "runner/checker.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "support/error.h"
#include "support/system.h"
#include "support/text.h"

namespace mkt {
namespace {

// The exit codes of docs/proof-format.md.
constexpr int kProofAccepted = 0;
constexpr int kProofFalse = 1;
constexpr int kCheckerMisused = 2;

/// What it said, without the tours that it printed and its hint at --help.
std::string checkers_words(const ChildProcess::Ending& ending) {
  std::vector<std::string> lines;
  for (std::string_view line : split_text(ending.output, '\n')) {
    line = line.substr(0, line.find("; see --help"));
    const bool is_tour = line.find_first_not_of("0123456789 ") == std::string_view::npos;
    if (!is_tour && line.find("--help") == std::string_view::npos) lines.emplace_back(line);
  }
  return lines.empty() ? "it gave no reason" : joined(lines, "; ");
}

std::string source_hash(const std::string& program) {
  const std::string version = ChildProcess({program, "--version"}).finish().output;
  const std::string first_line = version.substr(0, version.find('\n'));
  const std::vector<std::string_view> words = split_text(first_line, ' ');
  return std::string(words.size() == 3 && words[1] == "sha256" ? words[2] : "unknown");
}

}  // namespace

Checker::Checker(std::string program, const Problem& problem)
    : program_(std::move(program)), problem_(problem) {
  check_provable(problem);
  try {
    name_ =
        std::filesystem::path(program_).filename().string() + " sha256 " + source_hash(program_);
  } catch (const std::system_error& error) {
    if (is_shortage(error)) throw;
    throw InputError(
        fmt::format("{}; --checker names the program that checks proofs", error.what()));
  }
  const ChildProcess::Ending trial = ChildProcess(command({"--total"})).finish();
  if (trial.exit_code == kCheckerMisused) {
    throw InputError("the checker does not take this problem: " + checkers_words(trial));
  }
}

std::vector<std::string> Checker::command(const std::vector<std::string>& task) const {
  std::vector<std::string> words{program_, "--board", problem_.board.name(), "--sums",
                                 checker_sums(problem_)};
  words.insert(words.end(), task.begin(), task.end());
  return words;
}

std::unique_ptr<ChildProcess> Checker::start(ProofRange range,
                                             std::function<void()> while_waiting) const {
  return std::make_unique<ChildProcess>(command({"--prefixes", range.text()}),
                                        std::move(while_waiting));
}

ChildProcess::Ending Checker::await_acceptance(ChildProcess& process, ProofRange range) const {
  ChildProcess::Ending ending = process.finish();
  // Lean's runtime ends with that same code when it runs out of memory.
  if (ending.exit_code == kProofFalse && ending.output.find("out of memory") == std::string::npos) {
    throw RejectedProof(
        fmt::format("the checker rejected the proof of prefixes {}, which is not recorded: {}",
                    range.text(), checkers_words(ending)));
  }
  if (ending.exit_code != kProofAccepted) throw_trouble(ending);
  return ending;
}

std::string Checker::total(const std::string& receipts) const {
  ChildProcess process(command({"--total"}));
  process.write(receipts);
  const ChildProcess::Ending ending = process.finish();
  for (const std::string_view line : split_text(ending.output, '\n')) {
    if (line.starts_with("covered ") && ending.exit_code == kProofAccepted)
      return std::string(line);
    if (line.starts_with("uncovered ")) {
      throw RejectedProof(fmt::format("the checker's own list has more prefixes: {}", line));
    }
  }
  throw_trouble(ending);
}

void Checker::throw_trouble(const ChildProcess::Ending& ending) const {
  if (!ending.exit_code) throw CheckerTrouble(program_ + " was killed before its verdict");
  throw CheckerTrouble(fmt::format("{} gave no verdict, and exit code {}: {}", program_,
                                   *ending.exit_code, checkers_words(ending)));
}

}  // namespace mkt
