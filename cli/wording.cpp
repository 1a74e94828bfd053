#include "cli/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>

namespace mkt::cli {
namespace {

/// "a, b and c"
std::string in_prose(std::vector<std::string> items) {
  if (items.size() < 2) return joined(items, "");
  const std::string last = items.back();
  items.pop_back();
  return joined(items, ", ") + " and " + last;
}

std::string describe_sums(const Problem& problem) {
  std::vector<std::string> magic;
  if (problem.sums.ranks) magic.emplace_back("ranks");
  if (problem.sums.files) magic.emplace_back("files");
  if (problem.sums.diagonals == MagicDiagonals::kBoth) magic.emplace_back("diagonals");
  std::vector<std::string> parts;
  if (!magic.empty()) parts.push_back("magic " + in_prose(magic));
  if (problem.sums.diagonals == MagicDiagonals::kAtLeastOne) {
    parts.emplace_back(problem.strict ? "just one magic diagonal" : "at least one magic diagonal");
  }
  if (const auto& sums = problem.diagonal_sums) {
    parts.push_back(fmt::format("diagonals that add to {} and {}", (*sums)[0], (*sums)[1]));
  }
  return parts.empty() ? "any sums" : joined(parts, ", and ");
}

}  // namespace

std::string describe(const Problem& problem) {
  const bool is_symmetric = problem.symmetry != Turn::kNone;
  std::string text = fmt::format("{}knight's tours of the {} board with {}",
                                 problem.closed || is_symmetric ? "closed " : "",
                                 problem.board.name(), describe_sums(problem));
  if (problem.strict) text += ", and no further kind of line magic";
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

std::string impossibility_text(const Impossibility& proof) {
  return fmt::format("There is no such tour. {}\nThe nearest problem that has tours: {}\n",
                     proof.argument, proof.command);
}

std::string format_duration(double seconds) {
  struct Step {
    double seconds;
    const char* name;
  };
  constexpr std::array<Step, 4> kSteps{
      {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "hours"}, {60, "min"}}};
  Step step{1, "s"};
  for (const Step& larger : kSteps) {
    if (step.seconds == 1 && seconds >= 1.5 * larger.seconds) step = larger;
  }
  const double value = seconds / step.seconds;
  if (value >= 1e6) return fmt::format("{:.0e} {}", value, step.name);
  return fmt::format("{:.{}f} {}", value, value < 1 ? 2 : value < 10 ? 1 : 0, step.name);
}

std::string format_share(double share) {
  if (share <= 0) return "0%";
  if (share >= 1) return "100%";
  if (share < 0.001) return fmt::format("{:.1g}%", 100 * share);
  return fmt::format("{:.1f}%", std::min(100 * share, 99.9));
}

std::string count_of(std::uint64_t count, std::string_view one, std::string_view many) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  if (count == 1) return fmt::format("1 {}", one);
  return many.empty() ? fmt::format("{} {}s", digits, one) : fmt::format("{} {}", digits, many);
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-./,:+").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) text.append(i > 0 ? separator : "") += items[i];
  return text;
}

// A log that cannot be written must not end a run, so this ignores errors.
void log(std::string_view line) { std::fputs((std::string(line) + '\n').c_str(), stderr); }

}  // namespace mkt::cli
