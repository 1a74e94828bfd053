// Does a job of a certified run: proves the start of its stretch to a checker.
//
// A checker must be told its range before it reads, but what a prefix costs is known only once it
// is proved. So proofs wait in memory until the job's time is spent. If they outgrow their room
// first, the prefix in hand becomes the job's last, and its rest goes straight to the checker.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "partition/ledger/proof_list.h"
#include "partition/schedule/scheduler.h"
#include "runner/checker.h"

namespace mkt {

/// A certifier serves one thread.
class Certifier {
 public:
  /// The ledger and the checker must outlive this. `isa` is as in SearchOptions.
  Certifier(const Ledger& ledger, std::shared_ptr<const ProofList> list, const Checker& checker,
            const std::string& isa);

  /// The job's stretch must cut no prefix. The record's tours are those that the checker printed.
  /// Throws what the checker does, and InputError if a prefix has too many tours for a record.
  Record work(const StretchJob& job, const std::function<bool()>& recalled);

 private:
  void take_verdict(const ChildProcess::Ending& verdict, ProofRange range, Record& record) const;

  const Ledger& ledger_;
  std::shared_ptr<const ProofList> list_;
  const Checker& checker_;
  std::string isa_;
  std::string prover_name_;
};

}  // namespace mkt
