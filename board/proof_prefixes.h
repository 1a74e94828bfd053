// Which problems a proof can state, and the numbered prefixes that it divides them into.
// docs/proof-format.md defines both.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/prefix.h"
#include "board/problem.h"

namespace mkt {

inline constexpr int kMostProofCells = 64;
/// Each numbered prefix has so many cells.
inline constexpr int kListedProofCells = 6;

/// One of `count` parts of a whole problem's proof.
struct ProofPart {
  int index = 0;
  int count = 1;

  /// Reads "K/M". Throws InputError.
  static ProofPart parse(std::string_view text);
};

/// The prefixes with numbers from `begin`, and below `end`.
struct ProofRange {
  int begin = 0;
  int end = 0;

  /// Reads "A-B", which includes B, for a problem with so many prefixes. Throws InputError.
  static ProofRange parse(std::string_view text, int prefixes);
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool empty() const { return begin == end; }
};

/// Throws InputError, with the reason, unless the format can state the problem.
void check_provable(const Problem& problem);

/// The names are of the cells of 1, N, 2, N - 1, ... Throws InputError.
Prefix parse_proof_prefix(const Board& board, const std::vector<std::string>& names);

/// The prefixes whose proofs make up the part, in order. The default part is the whole list.
std::vector<Prefix> prefixes_of(const Problem& problem, ProofPart part);

}  // namespace mkt
