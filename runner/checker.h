// A program that checks proofs, such as mkt-check, as a run calls it.
#pragma once

#include <functional>
#include <memory>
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

class Checker {
 public:
  /// Throws InputError if the program cannot be started, or does not take the problem.
  Checker(std::string program, const Problem& problem);

  /// The name of its file, and the hash that it gives for its sources: "mkt-check sha256 93b2...".
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Starts it on the proofs of a range, which the caller is to write. See ChildProcess.
  [[nodiscard]] std::unique_ptr<ChildProcess> start(ProofRange range,
                                                    std::function<void()> while_waiting) const;
  /// Waits for its verdict. Throws RejectedProof or CheckerTrouble unless it accepts.
  ChildProcess::Ending await_acceptance(ChildProcess& process, ProofRange range) const;

  /// Has it hold receipts against its own list of prefixes, and returns its line. Throws likewise
  /// unless they cover that.
  [[nodiscard]] std::string total(const std::string& receipts) const;

 private:
  [[nodiscard]] std::vector<std::string> command(const std::vector<std::string>& task) const;
  [[noreturn]] void throw_trouble(const ChildProcess::Ending& ending) const;

  std::string program_;
  Problem problem_;
  std::string name_;
};

}  // namespace mkt
