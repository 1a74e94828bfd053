#include "partition/ledger/problem_fields.h"

#include <fmt/core.h>

#include <limits>
#include <string>

#include "support/error.h"

namespace mkt {
namespace {

void append_item(std::string& list, std::string_view item) {
  if (!list.empty()) list += ',';
  list += item;
}

std::string sums_text(const Sums& sums) {
  std::string text;
  if (sums.ranks) append_item(text, "ranks");
  if (sums.files) append_item(text, "files");
  if (sums.diagonals == MagicDiagonals::kBoth) append_item(text, "diagonals");
  if (sums.diagonals == MagicDiagonals::kAtLeastOne) append_item(text, "one-diagonal");
  return text.empty() ? "none" : text;
}

Sums read_sums(std::string_view text) {
  Sums sums{false, false, MagicDiagonals::kFree};
  for (const std::string_view item : split_text(text, ',')) {
    if (item == "ranks") sums.ranks = true;
    if (item == "files") sums.files = true;
    if (item == "diagonals") sums.diagonals = MagicDiagonals::kBoth;
    if (item == "one-diagonal") sums.diagonals = MagicDiagonals::kAtLeastOne;
  }
  return sums;
}

/// The two halves of a text such as "256,264" or "a1:7".
std::pair<std::string_view, std::string_view> halves(std::string_view text, char separator) {
  const std::vector<std::string_view> parts = split_text(text, separator);
  if (parts.size() != 2) throw InputError(fmt::format("'{}' is malformed", text));
  return {parts[0], parts[1]};
}

int read_int(std::string_view text) {
  const auto number = parse_number(text);
  if (!number || *number > std::numeric_limits<int>::max()) {
    throw InputError(fmt::format("'{}' is no number", text));
  }
  return static_cast<int>(*number);
}

}  // namespace

void add_problem_fields(Entry& entry, const Problem& problem) {
  entry.add("board", problem.board.name()).add("sums", sums_text(problem.sums));
  if (const auto& sums = problem.diagonal_sums) {
    entry.add("diagonal-sums", fmt::format("{},{}", (*sums)[0], (*sums)[1]));
  }
  if (problem.strict) entry.add("strict", "");
  if (problem.closed) entry.add("closed", "");
  if (problem.symmetry != Turn::kNone) {
    entry.add("symmetry", problem.symmetry == Turn::kHalf ? "half-turn" : "quarter-turn");
  }
  if (problem.quartes != Quartes::kAny) {
    entry.add("quartes", problem.quartes == Quartes::kRegular ? "regular" : "squares-diamonds");
  }
  if (!problem.givens.empty()) {
    std::string list;
    for (const Given& given : problem.givens) {
      append_item(list, fmt::format("{}:{}", problem.board.name(given.cell), given.number));
    }
    entry.add("given", list);
  }
}

std::string problem_flags(const Problem& problem, const std::string& givens_file) {
  Entry entry("problem");
  add_problem_fields(entry, problem);
  std::string flags;
  for (const auto& [key, value] : entry.fields()) {
    flags += fmt::format("{}--{}", flags.empty() ? "" : " ", key);
    if (!value.empty()) flags += " " + (key == "given" ? givens_file : value);
  }
  return flags;
}

Problem read_problem_fields(const Entry& entry) {
  Problem problem;
  problem.board = Board::parse(entry.text("board"));
  problem.sums = read_sums(entry.text("sums"));
  if (entry.has("diagonal-sums")) {
    const auto [low, high] = halves(entry.text("diagonal-sums"), ',');
    problem.diagonal_sums = {read_int(low), read_int(high)};
  }
  problem.strict = entry.has("strict");
  problem.closed = entry.has("closed");
  if (entry.has("symmetry")) {
    problem.symmetry = entry.text("symmetry") == "half-turn" ? Turn::kHalf : Turn::kQuarter;
  }
  if (entry.has("quartes")) {
    problem.quartes =
        entry.text("quartes") == "regular" ? Quartes::kRegular : Quartes::kSquaresDiamonds;
  }
  if (entry.has("given")) {
    for (const std::string_view item : split_text(entry.text("given"), ',')) {
      const auto [cell, number] = halves(item, ':');
      problem.givens.push_back({problem.board.parse_cell(cell), read_int(number)});
    }
  }
  return problem;
}

}  // namespace mkt
