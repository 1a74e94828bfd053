#include "runner/checker.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "board/problem_spelling.h"
#include "partition/schedule/pace.h"
#include "support/error.h"
#include "support/system.h"
#include "support/text.h"

namespace mkt {
namespace {

// The exit codes of docs/proof-format.md.
constexpr int kProofAccepted = 0;
constexpr int kProofFalse = 1;
constexpr int kCheckerMisused = 2;

constexpr std::size_t kSha256Digits = 64;
/// A run that ends at its time limit should still get its total.
constexpr double kSecondsToAnswerAfterAStop = 2;
constexpr std::size_t kMostLinesQuoted = 5;

bool is_sha256(std::string_view word) {
  return word.size() == kSha256Digits &&
         word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

}  // namespace

std::string checkers_words(const ChildProcess::Ending& ending) {
  std::vector<std::string> lines;
  for (std::string_view line : split_text(ending.output, '\n')) {
    line = line.substr(0, line.find("; see --help"));
    const bool is_tour = line.find_first_not_of("0123456789 ") == std::string_view::npos;
    if (!is_tour && line.find("--help") == std::string_view::npos) lines.emplace_back(line);
  }
  if (lines.size() > kMostLinesQuoted) lines.erase(lines.begin(), lines.end() - kMostLinesQuoted);
  return lines.empty() ? "it gave no reason" : joined(lines, "; ");
}

Checker::Checker(const std::string& program, const Problem& problem,
                 std::function<bool()> must_stop)
    : program_(find_program(program)),
      first_stamp_(stamp()),
      problem_(problem),
      must_stop_(std::move(must_stop)) {
  check_provable(problem);
  try {
    name_ = std::filesystem::path(program_).filename().string() + " sha256 " + hash();
  } catch (const std::system_error& error) {
    if (is_shortage(error)) throw;
    throw InputError(
        fmt::format("{}; --checker names the program that checks proofs", error.what()));
  }
  const ChildProcess::Ending trial = ask(command({"--total"}));
  if (trial.exit_code == kCheckerMisused) {
    throw InputError("the checker does not take this problem: " + checkers_words(trial));
  }
}

Checker::FileStamp Checker::stamp() const {
  struct stat file {};
  if (stat(program_.c_str(), &file) != 0) return {};
  return {static_cast<std::int64_t>(file.st_ino), file.st_size, file.st_ctim.tv_sec,
          file.st_ctim.tv_nsec};
}

void Checker::require_same_program() const {
  if (stamp() == first_stamp_) return;
  throw CheckerTrouble(program_ +
                       " changed during the run, so its verdicts since then do not count");
}

std::string Checker::hash() const {
  const ChildProcess::Ending version = ask({program_, "--version"});
  // It may have a hash all the same, and must not go by two names.
  if (!version.exit_code) throw_trouble(version);
  const std::string first_line = version.output.substr(0, version.output.find('\n'));
  const std::vector<std::string_view> words = split_text(first_line, ' ');
  if (words.size() == 3 && words[1] == "sha256" && is_sha256(words[2]))
    return std::string(words[2]);

  const ChildProcess::Ending sum = ask({"sha256sum", "--zero", "--", program_});
  if (sum.exit_code == 0) return sum.output.substr(0, kSha256Digits);
  throw InputError("the checker gives no hash, and its file has none: " + checkers_words(sum));
}

ChildProcess::Ending Checker::ask(const std::vector<std::string>& question,
                                  std::string_view input) const {
  const auto no_answer = [&](std::string_view cause) {
    return CheckerTrouble(fmt::format("{} gave no answer: {}", joined(question, " "), cause));
  };
  double last_without_stop = wall_seconds();
  ChildProcess process(question, ChildProcess::Role::kQuestion, [&] {
    if (!must_stop_()) last_without_stop = wall_seconds();
    if (wall_seconds() > last_without_stop + kSecondsToAnswerAfterAStop)
      throw no_answer("the run was stopped first");
  });
  try {
    process.write(input);
    return process.finish();
  } catch (const ChildProcess::Frozen& error) {
    throw no_answer(error.what());
  } catch (const ChildProcess::TooMuchOutput& error) {
    throw no_answer(error.what());
  }
}

std::vector<std::string> Checker::command(const std::vector<std::string>& task) const {
  std::vector<std::string> words{program_, "--board", problem_.board.name(), "--sums",
                                 spelling_of(problem_.sums)};
  words.insert(words.end(), task.begin(), task.end());
  return words;
}

std::unique_ptr<ChildProcess> Checker::start(ProofRange range,
                                             std::function<void()> while_waiting) const {
  require_same_program();
  return std::make_unique<ChildProcess>(command({"--prefixes", range.text()}),
                                        ChildProcess::Role::kWorker, std::move(while_waiting));
}

ChildProcess::Ending Checker::await_acceptance(ChildProcess& process, ProofRange range) const {
  ChildProcess::Ending ending = process.finish();
  require_same_program();
  // Lean's runtime ends with that same code when it runs out of memory.
  if (ending.exit_code == kProofFalse && ending.output.find("out of memory") == std::string::npos) {
    throw RejectedProof(
        fmt::format("the checker rejected the proof of prefixes {}, which is not recorded: {}",
                    range.text(), checkers_words(ending)));
  }
  if (ending.exit_code != kProofAccepted) throw_trouble(ending);
  return ending;
}

CheckersTotal Checker::total(const std::string& receipts) const {
  constexpr std::string_view kClasses = "classes ";
  const ChildProcess::Ending ending = ask(command({"--total"}), receipts);
  require_same_program();
  CheckersTotal total;
  for (const std::string_view line : split_text(ending.output, '\n')) {
    if (line.starts_with("covered ")) total.covered = line;
    if (line.starts_with(kClasses)) total.classes = parse_number(line.substr(kClasses.size()));
    if (line.starts_with("uncovered ")) {
      throw RejectedProof(fmt::format("the checker's own list has more prefixes: {}", line));
    }
  }
  if (total.covered.empty() || ending.exit_code != kProofAccepted) throw_trouble(ending);
  return total;
}

void Checker::throw_trouble(const ChildProcess::Ending& ending) const {
  if (!ending.exit_code) {
    throw CheckerTrouble(
        fmt::format("{} was killed before its verdict: {}", program_, checkers_words(ending)));
  }
  throw CheckerTrouble(fmt::format("{} gave no verdict, and exit code {}: {}", program_,
                                   *ending.exit_code, checkers_words(ending)));
}

}  // namespace mkt
