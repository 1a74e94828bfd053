// A program that checks proofs, such as mkt-check, as a run calls it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "board/proof_prefixes.h"
#include "support/child_process.h"

namespace mkt {

/// The checker found a proof false, or receipts short of the whole.
class RejectedProof : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The checker came to no verdict: it was killed, say, or lacked memory.
class CheckerTrouble : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What a checker said last, without the tours that it printed and its hint at --help.
std::string checkers_words(const ChildProcess::Ending& ending);

/// What a checker says of receipts that cover its problem.
struct CheckersTotal {
  std::string covered;
  /// Of the tours among the receipts, if it counts them.
  std::optional<std::uint64_t> classes{};
};

/// It takes a verdict only while the program's file is the one that name() was made from.
class Checker {
 public:
  /// Throws InputError if the program cannot be started, or does not take the problem. Once
  /// `must_stop` says so, this and total() soon give up on it, and throw CheckerTrouble.
  Checker(const std::string& program, const Problem& problem, std::function<bool()> must_stop);

  /// The name of its file, and the hash that it gives for its sources: "mkt-check sha256 93b2...".
  /// If it gives none, the hash is that of its file.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Starts it on the proofs of a range, which the caller is to write. See ChildProcess.
  [[nodiscard]] std::unique_ptr<ChildProcess> start(ProofRange range,
                                                    std::function<void()> while_waiting) const;
  /// Waits for its verdict. Throws RejectedProof or CheckerTrouble unless it accepts.
  ChildProcess::Ending await_acceptance(ChildProcess& process, ProofRange range) const;

  /// Has it hold receipts against its own list of prefixes. Throws likewise unless they cover that.
  [[nodiscard]] CheckersTotal total(const std::string& receipts) const;

 private:
  /// It changes when a file is written to, replaced or moved.
  using FileStamp = std::array<std::int64_t, 4>;

  [[nodiscard]] FileStamp stamp() const;
  void require_same_program() const;
  [[nodiscard]] std::string hash() const;
  [[nodiscard]] std::vector<std::string> command(const std::vector<std::string>& task) const;
  /// For what is no proof, and so should take a moment.
  [[nodiscard]] ChildProcess::Ending ask(const std::vector<std::string>& question,
                                         std::string_view input = {}) const;
  [[noreturn]] void throw_trouble(const ChildProcess::Ending& ending) const;

  std::string program_;
  FileStamp first_stamp_;
  Problem problem_;
  std::function<bool()> must_stop_;
  std::string name_;
};

}  // namespace mkt
