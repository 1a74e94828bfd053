// Writes the proofs that mkt-check reads. docs/proof-format.md describes them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/prefix.h"
#include "board/problem.h"
#include "enumerator/engine.h"

namespace mkt {

/// One of `count` parts of a whole problem's proof.
struct ProofPart {
  int index = 0;
  int count = 1;

  /// Reads "K/M". Throws InputError.
  static ProofPart parse(std::string_view text);
};

/// Throws InputError, with the reason, unless the format can state the problem.
void check_provable(const Problem& problem);

/// The names are of the cells of 1, N, 2, N - 1, ... Throws InputError.
Prefix parse_proof_prefix(const Board& board, const std::vector<std::string>& names);

/// The prefixes whose proofs make up the part, in order.
std::vector<Prefix> prefixes_of(const Problem& problem, ProofPart part);

/// Writes the proofs of the prefixes, back to back. `isa` is as in SearchOptions.
void prove(const Problem& problem, std::span<const Prefix> prefixes, const std::string& isa,
           const ProofSink& sink);

}  // namespace mkt
