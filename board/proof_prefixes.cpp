#include "board/proof_prefixes.h"

#include <fmt/core.h>

#include <functional>
#include <set>

#include "board/ends.h"
#include "board/problem_spelling.h"
#include "support/error.h"
#include "support/text.h"

namespace mkt {
namespace {

constexpr std::uint64_t kMostParts = 999'999'999;
/// Each file has a name of one letter.
constexpr int kMostFiles = 26;

void for_each_listed(const Board& board, const Prefix& prefix,
                     const std::function<void(const Prefix&)>& visit) {
  if (prefix.low.size() + prefix.high.size() == kListedProofCells) return visit(prefix);
  for (const Prefix& longer : extensions_of(prefix, board)) for_each_listed(board, longer, visit);
}

}  // namespace

ProofPart ProofPart::parse(std::string_view text) {
  const auto numbers = split_text(text, '/');
  const std::uint64_t index =
      numbers.size() == 2 ? parse_number(numbers[0]).value_or(kMostParts) : 0;
  const std::uint64_t count = numbers.size() == 2 ? parse_number(numbers[1]).value_or(0) : 0;
  if (index >= count || count > kMostParts) {
    throw InputError(fmt::format(
        "a part is K/M, with K from 0 to M - 1 and M of nine digits at most, not '{}'", text));
  }
  return {static_cast<int>(index), static_cast<int>(count)};
}

ProofRange ProofRange::parse(std::string_view text, int prefixes) {
  const auto limit = static_cast<std::uint64_t>(prefixes);
  const std::size_t dash = text.find('-');
  const std::uint64_t first = parse_number(text.substr(0, dash)).value_or(limit);
  const std::uint64_t last =
      dash == std::string_view::npos ? first : parse_number(text.substr(dash + 1)).value_or(limit);
  if (first > last || last >= limit) {
    throw InputError(
        fmt::format("a range is A-B, with A up to B and B below {}, not '{}'", prefixes, text));
  }
  return {static_cast<int>(first), static_cast<int>(last) + 1};
}

std::string ProofRange::text() const { return fmt::format("{}-{}", begin, end - 1); }

void check_provable(const Problem& problem) {
  const Board& board = problem.board;
  if (board.size() < kListedProofCells || board.size() > kMostProofCells ||
      board.files() > kMostFiles) {
    throw InputError(
        fmt::format("a proof is for a board of {} to {} cells and at most {} files, not {}",
                    kListedProofCells, kMostProofCells, kMostFiles, board.name()));
  }
  Problem wider{.board = board, .sums = problem.sums};
  if (wider.sums.diagonals == MagicDiagonals::kAtLeastOne) {
    wider.sums.diagonals = MagicDiagonals::kFree;
  }
  if (problem != wider) {
    throw InputError(
        fmt::format("a proof can ask only for magic ranks, magic files and both diagonals magic. "
                    "These tours are among those of {}, which it can ask for",
                    problem_flags(wider)));
  }
  if (sum_cases(problem).empty()) {
    throw InputError(fmt::format(
        "a magic sum on {} is not a whole number, so there is no such tour and nothing to prove",
        board.name()));
  }
}

Prefix parse_proof_prefix(const Board& board, const std::vector<std::string>& names) {
  if (names.size() < 2) throw InputError("a prefix needs two cells at least: those of 1 and N");
  Prefix prefix;
  std::set<Cell> used;
  for (const std::string& name : names) {
    const Cell cell = board.parse_cell(name);
    if (!used.insert(cell).second) throw InputError(fmt::format("the prefix has {} twice", name));
    std::vector<Cell>& end = used.size() % 2 == 1 ? prefix.low : prefix.high;
    if (!end.empty() && !board.is_knight_move(end.back(), cell)) {
      throw InputError(fmt::format(
          "{} is no knight's move from {}: a prefix lists the cells of 1, N, 2, N - 1 and so on",
          name, board.name(end.back())));
    }
    end.push_back(cell);
  }
  return prefix;
}

std::vector<Prefix> prefixes_of(const Problem& problem, ProofPart part) {
  check_provable(problem);
  std::vector<Prefix> prefixes;
  int listed = 0;
  for (const auto [first, last] : least_ends(problem)) {
    for_each_listed(problem.board, {{first}, {last}}, [&](const Prefix& prefix) {
      if (listed++ % part.count == part.index) prefixes.push_back(prefix);
    });
  }
  return prefixes;
}

}  // namespace mkt
