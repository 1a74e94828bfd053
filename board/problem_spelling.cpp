#include "board/problem_spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "board/theory.h"
#include "support/error.h"
#include "support/text.h"

namespace mkt {
namespace {

using Value = std::optional<std::string>;

/// A number too large for an int is too large for any board, and validated() says so.
std::optional<int> parse_int(std::string_view text) {
  const auto number = parse_number(text);
  if (!number) return std::nullopt;
  return static_cast<int>(std::min<std::uint64_t>(*number, std::numeric_limits<int>::max()));
}

Value write_board(const Problem& problem) { return problem.board.name(); }

void read_board(std::string_view value, Problem& problem) { problem.board = Board::parse(value); }

Value write_sums(const Problem& problem) { return spelling_of(problem.sums); }

/// The words for a tour that is magic in just one direction.
bool is_one_way_kind(std::string_view word) {
  return word == "semi-magic" || word == "quasi-magic" || word == "near-magic";
}

void ask_for_one_way_kind(std::string_view word, Problem& problem) {
  if (word == "semi-magic") {
    problem.strict = true;
    return;
  }
  const SemiMagicKind kind = word == "quasi-magic" ? SemiMagicKind::kQuasi : SemiMagicKind::kNear;
  if (problem.kind != SemiMagicKind::kAny && problem.kind != kind) {
    throw InputError("no tour is both quasi-magic and near-magic: ask for one kind");
  }
  problem.kind = kind;
}

/// False if the word names no lines.
bool ask_for_lines(std::string_view word, Sums& sums) {
  const bool is_magic = word == "magic" || word == "diagonally-magic";
  const bool ranks = is_magic || word == "ranks";
  const bool files = is_magic || word == "files";
  const MagicDiagonals diagonals = word == "diagonals" || word == "diagonally-magic"
                                       ? MagicDiagonals::kBoth
                                   : word == "one-diagonal" ? MagicDiagonals::kAtLeastOne
                                                            : MagicDiagonals::kFree;
  sums = {sums.ranks || ranks, sums.files || files, std::max(sums.diagonals, diagonals)};
  return ranks || files || diagonals != MagicDiagonals::kFree;
}

void read_sums(std::string_view value, Problem& problem) {
  problem.sums = {.ranks = false, .files = false};
  if (value == "none") return;
  if (value.empty()) throw InputError("--sums needs a list, such as ranks,files or none");
  for (const std::string_view word : split_text(value, ',')) {
    if (is_one_way_kind(word)) {
      ask_for_one_way_kind(word, problem);
    } else if (!ask_for_lines(word, problem.sums)) {
      throw InputError(fmt::format(
          "--sums cannot take '{}' here: list any of ranks, files, diagonals, one-diagonal, magic, "
          "diagonally-magic, semi-magic, quasi-magic and near-magic, or give none alone",
          word));
    }
  }
}

/// Makes the ranks or the files magic, for a kind that was asked for without its direction.
Problem with_magic_direction(const Problem& problem) {
  Problem by_ranks = problem;
  by_ranks.sums.ranks = true;
  Problem by_files = problem;
  by_files.sums.files = true;
  // A list of sums is for the direction that is not magic.
  if (!problem.rank_sums.empty()) return by_files;
  if (!problem.file_sums.empty() || problem.board.is_square()) return by_ranks;
  // Where theory rules out both, either gives the true answer, that there is no such tour.
  if (rule_out(validated(by_files))) return by_ranks;
  if (rule_out(validated(by_ranks))) return by_files;
  throw UnnamedDirection(
      fmt::format("on {} the magic lines of such a tour may be the ranks or the files, and the two "
                  "have different tours",
                  problem.board.name()));
}

void require_one_direction(const Sums& sums) {
  if (sums.ranks != sums.files) return;
  throw InputError(
      fmt::format("a semi-magic tour is magic in just one direction, and this problem asks for {}",
                  sums.ranks ? "both" : "neither"));
}

void ask_for_magic_centre(const Board& board, bool are_all_magic, SumList& list) {
  if (are_all_magic && list.empty()) return;
  if (list.empty()) list.resize(board.ranks());
  // validated() refuses a list of the wrong length.
  if (std::ssize(list) != board.ranks()) return;
  const int magic = board.twice_magic_sum(board.ranks()) / 2;
  std::optional<int>& centre = list[list.size() / 2];
  if (centre.value_or(magic) != magic) {
    throw InputError(
        fmt::format("--kind euler needs the centre's lines to add to {}, not {}", magic, *centre));
  }
  centre = magic;
}

/// Euler's kind is no member of a Problem, but a way to write its sums.
void ask_for_eulers_kind(Problem& problem) {
  const Board& board = problem.board;
  if (!board.is_square() || board.ranks() % 2 == 0) {
    throw InputError(
        fmt::format("--kind euler needs a square board with odd sides, not {}", board.name()));
  }
  if (problem.diagonal_sums) {
    throw InputError("--kind euler makes both diagonals magic: leave out --diagonal-sums");
  }
  problem.sums.diagonals = MagicDiagonals::kBoth;
  ask_for_magic_centre(board, problem.sums.ranks, problem.rank_sums);
  ask_for_magic_centre(board, problem.sums.files, problem.file_sums);
}

Value write_kind(const Problem& problem) {
  if (problem.kind == SemiMagicKind::kAny) return std::nullopt;
  return problem.kind == SemiMagicKind::kQuasi ? "quasi-magic" : "near-magic";
}

void read_kind(std::string_view value, Problem& problem) {
  if (is_one_way_kind(value)) return ask_for_one_way_kind(value, problem);
  if (value == "magic" || value == "diagonally-magic") {
    ask_for_lines(value, problem.sums);
  } else if (value != "euler") {
    throw InputError(fmt::format(
        "--kind is magic, diagonally-magic, semi-magic, quasi-magic, near-magic or euler, not '{}'",
        value));
  }
}

Value write_magic_lines(const Problem& problem) {
  return problem.magic_lines == 0 ? std::nullopt : Value(std::to_string(problem.magic_lines));
}

void read_magic_lines(std::string_view value, Problem& problem) {
  const auto count = parse_int(value);
  if (!count) throw InputError(fmt::format("--magic-lines needs a whole number, not '{}'", value));
  problem.magic_lines = *count;
}

template <SumList Problem::*kList>
Value write_list(const Problem& problem) {
  std::vector<std::string> items;
  for (const std::optional<int>& sum : problem.*kList) {
    items.push_back(sum ? std::to_string(*sum) : ".");
  }
  return items.empty() ? std::nullopt : Value(joined(items, ","));
}

template <SumList Problem::*kList>
void read_list(std::string_view value, Problem& problem) {
  const auto refuse = [&] {
    return InputError(fmt::format(
        "--{}-sums needs a whole number or a dot for each line, such as 64,.,.,68, not '{}'",
        kList == &Problem::rank_sums ? "rank" : "file", value));
  };
  if (value.empty()) throw refuse();
  for (const std::string_view item : split_text(value, ',')) {
    const auto sum = parse_int(item);
    if (!sum && item != ".") throw refuse();
    (problem.*kList).push_back(sum);
  }
}

Value write_diagonal_sums(const Problem& problem) {
  const auto& sums = problem.diagonal_sums;
  return sums ? Value(fmt::format("{},{}", (*sums)[0], (*sums)[1])) : std::nullopt;
}

void read_diagonal_sums(std::string_view value, Problem& problem) {
  const std::size_t comma = value.find(',');
  const auto first = parse_int(value.substr(0, comma));
  const auto second = parse_int(value.substr(comma + 1));
  if (comma == std::string_view::npos || !first || !second) {
    throw InputError(
        fmt::format("--diagonal-sums needs two whole numbers, such as 264,256, not '{}'", value));
  }
  problem.diagonal_sums = {*first, *second};
}

template <bool Problem::*kSwitch>
Value write_switch(const Problem& problem) {
  return problem.*kSwitch ? Value("") : std::nullopt;
}

template <bool Problem::*kSwitch>
void read_switch(std::string_view /*value*/, Problem& problem) {
  problem.*kSwitch = true;
}

Value write_symmetry(const Problem& problem) {
  if (problem.symmetry == Turn::kNone) return std::nullopt;
  return problem.symmetry == Turn::kHalf ? "half-turn" : "quarter-turn";
}

void read_symmetry(std::string_view value, Problem& problem) {
  problem.symmetry = value == "half-turn" ? Turn::kHalf : Turn::kQuarter;
  if (write_symmetry(problem) == value) return;
  throw InputError(fmt::format("--symmetry is half-turn or quarter-turn, not '{}'", value));
}

Value write_quartes(const Problem& problem) {
  if (problem.quartes == Quartes::kAny) return std::nullopt;
  return problem.quartes == Quartes::kRegular ? "regular" : "squares-diamonds";
}

void read_quartes(std::string_view value, Problem& problem) {
  problem.quartes = value == "regular" ? Quartes::kRegular : Quartes::kSquaresDiamonds;
  if (write_quartes(problem) == value) return;
  throw InputError(fmt::format("--quartes is regular or squares-diamonds, not '{}'", value));
}

Value write_givens(const Problem& problem) {
  if (problem.givens.empty()) return std::nullopt;
  std::vector<std::string> items;
  items.reserve(problem.givens.size());
  for (const Given& given : problem.givens) {
    items.push_back(fmt::format("{}:{}", problem.board.name(given.cell), given.number));
  }
  return joined(items, ",");
}

void read_givens(std::string_view value, Problem& problem) {
  for (const std::string_view item : split_text(value, ',')) {
    const std::size_t colon = item.find(':');
    const auto number = parse_int(item.substr(colon + 1));
    if (!number) throw InputError(fmt::format("'{}' is no given number, such as a1:7", item));
    problem.givens.push_back({problem.board.parse_cell(item.substr(0, colon)), *number});
  }
}

// A new member of Problem needs a row here, any limits in validation.cpp, and words in
// description.cpp. The command line and the journal then know it.
constexpr auto kFields = std::to_array<ProblemField>({
    {"board", "RxF", "R ranks and F files (default 8x8)", write_board, read_board},
    {"sums", "LIST",
     "Lines that must be magic: ranks, files, diagonals, one-diagonal or none (default "
     "ranks,files, unless --kind or --magic-lines is given)",
     write_sums, read_sums},
    {"diagonal-sums", "A,B", "The diagonals must add to these, in either order",
     write_diagonal_sums, read_diagonal_sums},
    {"kind", "KIND",
     "semi-magic: only the ranks or only the files, as --sums says; quasi-magic: the other "
     "direction has two sums; near-magic: the magic sum and two more; euler: the lines through the "
     "centre",
     write_kind, read_kind},
    {"magic-lines", "K", "At least K of the ranks and files are magic", write_magic_lines,
     read_magic_lines},
    {"rank-sums", "LIST", "Each rank's own sum, from the top; a dot leaves a rank free",
     write_list<&Problem::rank_sums>, read_list<&Problem::rank_sums>},
    {"file-sums", "LIST", "Each file's own sum, from the left; a dot leaves a file free",
     write_list<&Problem::file_sums>, read_list<&Problem::file_sums>},
    {"strict", "", "Leave out tours in which a further kind of line is magic too",
     write_switch<&Problem::strict>, read_switch<&Problem::strict>},
    {"closed", "", "The last cell is a knight's move from the first",
     write_switch<&Problem::closed>, read_switch<&Problem::closed>},
    {"symmetry", "TURN", "A closed path that a half-turn or quarter-turn maps onto itself",
     write_symmetry, read_symmetry},
    {"quartes", "KIND", "Only tours built from regular or squares-diamonds quartes", write_quartes,
     read_quartes},
    {kGivenField, "FILE", "A partly filled grid to complete; it sets the board", write_givens,
     read_givens},
});

}  // namespace

std::span<const ProblemField> problem_fields() { return kFields; }

std::string spelling_of(const Sums& sums) {
  std::vector<std::string> items;
  if (sums.ranks) items.emplace_back("ranks");
  if (sums.files) items.emplace_back("files");
  if (sums.diagonals == MagicDiagonals::kBoth) items.emplace_back("diagonals");
  if (sums.diagonals == MagicDiagonals::kAtLeastOne) items.emplace_back("one-diagonal");
  return items.empty() ? "none" : joined(items, ",");
}

Spelling spelling_of(const Problem& problem) {
  Spelling spelling;
  for (const ProblemField& field : kFields) {
    if (Value value = field.write(problem)) spelling.emplace_back(field.name, std::move(*value));
  }
  return spelling;
}

Problem parse_problem(const Spelling& spelling) {
  const auto stated = [&](std::string_view name) {
    const auto field = std::ranges::find(spelling, name, &Spelling::value_type::first);
    return field == spelling.end() ? std::nullopt : Value(field->second);
  };
  const Value kind = stated("kind");
  const Value sums = stated("sums");
  Problem problem;
  // The field `sums`, if it is there, replaces this.
  if (kind || stated("magic-lines")) problem.sums = {.ranks = false, .files = false};
  for (const ProblemField& field : kFields) {
    for (const auto& [name, value] : spelling) {
      if (name == field.name) field.read(value, problem);
    }
  }
  // It adds to the lists of sums, so it comes after them.
  if (kind == "euler") ask_for_eulers_kind(problem);

  const bool kind_is_one_way = kind && is_one_way_kind(*kind);
  const bool is_one_way =
      sums ? std::ranges::any_of(split_text(*sums, ','), is_one_way_kind) : kind_is_one_way;
  if (is_one_way && !problem.sums.ranks && !problem.sums.files) {
    problem = with_magic_direction(problem);
  }
  if (is_one_way || kind_is_one_way) require_one_direction(validated(problem).sums);
  return problem;
}

std::string problem_flags(const Problem& problem, const std::optional<std::string>& givens_file) {
  std::vector<std::string> words;
  for (const auto& [name, value] : spelling_of(problem)) {
    words.push_back("--" + name);
    if (!value.empty()) words.push_back(name == kGivenField ? givens_file.value_or(value) : value);
  }
  return joined(words, " ");
}

}  // namespace mkt
