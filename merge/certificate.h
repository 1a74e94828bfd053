// What the receipts in a journal add up to, for each checker. Reading them checks no proof.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "partition/ledger/proof_list.h"

namespace mkt {

/// All that one checker has accepted.
struct Certificate {
  /// As in Receipt.
  std::string checker{};
  Region accepted{};
  int accepted_prefixes = 0;
  int all_prefixes = 0;
  /// It has accepted every stretch, and so every prefix.
  bool is_whole = false;
  /// Of all the work recorded, repeated work too.
  std::uint64_t records = 0;
  std::uint64_t numbered = 0;
  double cpu_seconds = 0;
  /// What the checker's --total reads: a line for each receipt, with its prover, below the tours
  /// that were printed with it. If the tours are very many, all are left out.
  std::string receipts{};

  /// The two parts of `checker`.
  [[nodiscard]] std::string program() const;
  [[nodiscard]] std::string sha256() const;
  /// For `receipts`, in a run directory.
  [[nodiscard]] std::string file_name() const;
};

class ReceiptBook {
 public:
  /// The ledger must outlive this.
  explicit ReceiptBook(const Ledger& ledger) : ledger_(ledger) {}

  /// Throws InputError if the record has a receipt, but not for just its stretch and its tours.
  void add(const Record& record);
  /// The one with most prefixes comes first.
  [[nodiscard]] std::vector<Certificate> certificates() const;

 private:
  struct Account {
    std::vector<Stretch> stretches;
    /// By the number of its first prefix and its line, the tours of each receipt, as printed.
    std::map<std::pair<int, std::string>, std::string> receipts;
    std::uint64_t tours = 0;
    std::uint64_t records = 0;
    std::uint64_t numbered = 0;
    double cpu_seconds = 0;
  };

  [[nodiscard]] Certificate add_up(const std::string& checker, const Account& account,
                                   const ProofList& list) const;

  const Ledger& ledger_;
  /// Made for the first receipt.
  std::optional<ProofList> list_;
  std::map<std::string, Account> by_checker_;
};

}  // namespace mkt
