#include "catalogue/formats/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "catalogue/grid_writer.h"

namespace mkt {
namespace {

std::string sums_line(std::string_view kind, const std::vector<int>& sums, bool is_magic) {
  if (is_magic) return fmt::format("  {}: all {}, magic\n", kind, sums.front());
  return fmt::format("  {}: {}\n", kind, join_numbers(sums, " "));
}

std::string diagonals_line(const Classification& facts) {
  if (!facts.diagonal_distance) return {};
  const std::string verdict =
      facts.magic_diagonals == 2
          ? "both magic"
          : fmt::format("{}{} from magic",
                        facts.magic_diagonals == 1 ? "one magic, the other " : "",
                        *facts.diagonal_distance);
  return fmt::format("  diagonals: {}, {}\n", join_numbers(facts.diagonal_sums, " and "), verdict);
}

/// It names the lines, since a shift may spoil others that are magic.
std::string shifts_lines(const Classification& facts) {
  const char* lines = facts.is_magic() ? "ranks and files" : facts.ranks_magic ? "ranks" : "files";
  const auto line = [&](const std::vector<int>& shifts, std::string_view of_diagonals) {
    if (shifts.empty()) return std::string();
    return fmt::format("  its {} stay magic with {} added to every number{}\n", lines,
                       join_numbers(shifts, " or "), of_diagonals);
  };
  if (facts.magic_diagonals == 0) return line(facts.magic_shifts, "");
  std::vector<int> others;
  std::ranges::set_difference(facts.magic_shifts, facts.diagonal_shifts,
                              std::back_inserter(others));
  return line(facts.diagonal_shifts, facts.magic_diagonals == 2
                                         ? ", and so do both diagonals"
                                         : ", and so does its magic diagonal") +
         line(others, ", but a diagonal does not");
}

}  // namespace

std::string summary_of(const Listing& listing) {
  const Classification& facts = listing.facts;
  std::string text =
      fmt::format("{}, {}{}, code {}", name_of(facts.kind), facts.closed ? "closed" : "open",
                  facts.cyclic ? ", cyclic" : "", facts.code);
  const Publication* known = listing.publication;
  if (known == nullptr) return text;
  if (known->name.empty()) return text + "; " + known->discoverer;
  return text + fmt::format("; {} ({})", known->name, known->discoverer);
}

std::string sums_of(const Classification& facts) {
  return sums_line("ranks", facts.rank_sums, facts.ranks_magic) +
         sums_line("files", facts.file_sums, facts.files_magic) + diagonals_line(facts);
}

std::string details_of(const Listing& listing) {
  const Classification& facts = listing.facts;
  std::string text = sums_of(facts);
  if (facts.centre_magic) text += "  Euler's kind: the four lines through the centre are magic\n";
  if (facts.symmetry != PathSymmetry::kNone) {
    text += fmt::format("  symmetry: {}\n", name_of(facts.symmetry));
  }
  text += shifts_lines(facts);
  if (const auto& count = facts.quartes) {
    text += fmt::format("  quartes: {} square, {} diamond, {} Beverley, {} irregular{}\n",
                        (*count)[0], (*count)[1], (*count)[2], (*count)[3],
                        facts.is_regular() ? "; a regular tour" : "");
  }
  if (listing.publication != nullptr) text += "  source: " + listing.publication->source + '\n';
  return text;
}

std::string framed_grid(const Grid& grid) {
  std::vector<long> rank_sums(grid.ranks());
  std::vector<long> file_sums(grid.files());
  for (int i = 0; i < grid.size(); ++i) {
    rank_sums[grid.point(i).row] += grid.numbers()[i];
    file_sums[grid.point(i).column] += grid.numbers()[i];
  }
  const long widest =
      std::max<long>(grid.size(), *std::max_element(file_sums.begin(), file_sums.end()));
  const std::size_t width = 1 + std::to_string(widest).size();
  const std::string margin(std::max<std::size_t>(2, std::to_string(grid.ranks()).size()), ' ');
  const std::string rule = fmt::format("{} +{:-<{}}+\n", margin, "", width * grid.files() + 1);
  const bool has_sums = grid.blanks() == 0;

  std::string text = margin + "  ";
  for (int column = 0; column < grid.files(); ++column) {
    text += fmt::format("{:>{}}", file_letters(column), width);
  }
  text += '\n' + rule;
  for (int row = 0; row < grid.ranks(); ++row) {
    text += fmt::format("{:>{}} |", grid.ranks() - row, margin.size());
    for (int column = 0; column < grid.files(); ++column) {
      const int number = grid.at({row, column});
      text +=
          fmt::format(" {:>{}}", number == Grid::kBlank ? "." : std::to_string(number), width - 1);
    }
    text += has_sums ? fmt::format(" | {}\n", rank_sums[row]) : " |\n";
  }
  text += rule;
  if (!has_sums) return text;
  text += margin + "  ";
  for (const long sum : file_sums) text += fmt::format("{:>{}}", sum, width);
  return text + '\n';
}

}  // namespace mkt
