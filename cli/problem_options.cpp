#include "cli/problem_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/parser.h"
#include "cli/wording.h"
#include "reading/grid_reader.h"
#include "reading/parts.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

/// The user's own command, with "ranks" or "files" added to --sums.
std::string command_with_direction(const std::string& direction) {
  constexpr std::string_view kJoinedFlag = "--sums=";
  std::vector<std::string> words = typed_arguments();
  const auto flag = std::ranges::find_if(words, [&](const std::string& word) {
    return word == "--sums" || word.starts_with(kJoinedFlag);
  });
  if (flag == words.end()) {
    words.insert(words.begin() + 1, {"--sums", direction});
  } else if (*flag == "--sums") {
    flag[1].insert(0, direction + ',');
  } else {
    flag->insert(kJoinedFlag.size(), direction + ',');
  }
  std::ranges::transform(words, words.begin(), shell_word);
  return "mkt " + joined(words, " ");
}

Problem parse_typed_problem(const Spelling& spelling) try {
  return parse_problem(spelling);
} catch (const UnnamedDirection& error) {
  throw InputError(fmt::format("{}. Say which:\n  {}\n  {}", error.what(),
                               command_with_direction("ranks"), command_with_direction("files")));
}

}  // namespace

void ProblemOptions::declare(std::vector<Option>& options) {
  for (const ProblemField& field : problem_fields()) {
    options.push_back({"--" + std::string(field.name), std::string(field.value_name),
                       std::string(field.help),
                       field.value_name.empty() ? OptionTarget(&switches_[field.name])
                                                : OptionTarget(&values_[field.name])});
    options.back().group = OptionGroup::kProblem;
  }
}

Spelling ProblemOptions::spelling() const {
  Spelling stated;
  for (const auto& [name, value] : values_) {
    if (value) stated.emplace_back(name, *value);
  }
  for (const auto& [name, is_on] : switches_) {
    if (is_on) stated.emplace_back(name, "");
  }
  return stated;
}

Problem ProblemOptions::problem(std::optional<Board> default_board) const {
  const std::optional<std::string>& board_name = values_.at("board");
  std::optional<Board> board;
  if (board_name) board = Board::parse(*board_name);
  const std::optional<std::string>& file = values_.at(kGivenField);
  std::vector<Given> givens;
  if (file) {
    PartialGrid grid = read_partial_grid_file(*file, board);
    if (board && grid.board != *board) {
      throw InputError(fmt::format("--board is {}, but the grid in {} is {}", board->name(), *file,
                                   grid.board.name()));
    }
    for (const std::string& note : grid.notes) {
      log(fmt::format("note: {}: {}", name_of_file(*file), note));
    }
    board = grid.board;
    givens = std::move(grid.givens);
  }
  if (!board) board = default_board;

  // What a kind means depends on the board, so that is settled first.
  Spelling stated = spelling();
  std::erase_if(stated, [](const auto& field) { return field.first == kGivenField; });
  if (board && !board_name) stated.emplace_back("board", board->name());
  Problem problem = parse_typed_problem(stated);
  problem.givens = std::move(givens);
  return validated(std::move(problem), file.value_or(""));
}

std::string ProblemOptions::flags(const Problem& problem) const {
  return problem_flags(problem, shell_word(values_.at(kGivenField).value_or("FILE")));
}

}  // namespace mkt::cli
