// A problem in words, for the reports and the catalogue.
#include <fmt/core.h>

#include "board/problem_spelling.h"
#include "support/text.h"

namespace mkt {
namespace {

/// Such as "ranks that add to 64, any, any and 68".
std::string describe_list(std::string_view lines, const SumList& list) {
  std::vector<std::string> sums;
  for (const std::optional<int>& sum : list) sums.push_back(sum ? std::to_string(*sum) : "any");
  return fmt::format("{} that add to {}", lines, in_prose(sums));
}

std::string describe_sums(const Problem& problem) {
  std::vector<std::string> magic;
  if (problem.sums.ranks) magic.emplace_back("ranks");
  if (problem.sums.files) magic.emplace_back("files");
  if (problem.sums.diagonals == MagicDiagonals::kBoth) magic.emplace_back("diagonals");
  std::vector<std::string> parts;
  if (!magic.empty()) parts.push_back("magic " + in_prose(magic));
  if (problem.kind != SemiMagicKind::kAny) {
    const std::string lines = problem.sums.ranks ? "files" : "ranks";
    parts.push_back(lines + (problem.kind == SemiMagicKind::kQuasi
                                 ? " with just two sums (quasi-magic)"
                                 : " with the magic sum and two others (near-magic)"));
  }
  if (!problem.rank_sums.empty()) parts.push_back(describe_list("ranks", problem.rank_sums));
  if (!problem.file_sums.empty()) parts.push_back(describe_list("files", problem.file_sums));
  if (problem.magic_lines > 0) {
    parts.push_back(fmt::format("at least {} of the {} ranks and files magic", problem.magic_lines,
                                problem.board.ranks() + problem.board.files()));
  }
  if (problem.sums.diagonals == MagicDiagonals::kAtLeastOne) {
    parts.emplace_back(problem.strict ? "just one magic diagonal" : "at least one magic diagonal");
  }
  if (const auto& sums = problem.diagonal_sums) {
    parts.push_back(fmt::format("diagonals that add to {} and {}", (*sums)[0], (*sums)[1]));
  }
  return parts.empty() ? "any sums" : joined(parts, ", and ");
}

/// What --strict leaves out. Magic diagonals are a further step only for a magic tour.
std::string describe_exclusions(const Problem& problem) {
  const Sums& sums = problem.sums;
  if (!sums.ranks && !sums.files) return ", but neither magic ranks nor magic files";
  if (!sums.ranks || !sums.files)
    return sums.ranks ? ", but not magic files" : ", but not magic ranks";
  return !asks_for_diagonals(problem) && problem.board.is_square() ? ", but no magic diagonal" : "";
}

}  // namespace

std::string describe(const Problem& problem) {
  const bool is_symmetric = problem.symmetry != Turn::kNone;
  std::string text = fmt::format("{}knight's tours of the {} board with {}",
                                 problem.closed || is_symmetric ? "closed " : "",
                                 problem.board.name(), describe_sums(problem));
  if (problem.strict) text += describe_exclusions(problem);
  if (is_symmetric) {
    text += fmt::format(", symmetric under a {} turn",
                        problem.symmetry == Turn::kHalf ? "half" : "quarter");
  }
  if (problem.quartes != Quartes::kAny) {
    text += problem.quartes == Quartes::kRegular ? ", built from regular quartes"
                                                 : ", built from squares and diamonds";
  }
  if (!problem.givens.empty()) {
    text += ", that keep " + count_of(problem.givens.size(), "given number");
  }
  return text;
}

}  // namespace mkt
