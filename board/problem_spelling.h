// The one spelling of a problem: named fields with text values. The command line writes them as
// `--board 6x6`, and a journal as `board=6x6`.
//
// A field that is not in use is not written, so a new field leaves the ids of all older problems
// as they were.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/problem.h"
#include "support/error.h"

namespace mkt {

struct ProblemField {
  std::string_view name;
  /// What the help calls the value. Empty for a switch, whose value is empty too.
  std::string_view value_name;
  std::string_view help;
  /// Nothing, if the problem does not use the field.
  std::optional<std::string> (*write)(const Problem& problem);
  /// Throws InputError. The fields before this one have been read.
  void (*read)(std::string_view value, Problem& problem);
};

/// The field that lists the givens, as "a1:7,c2:8". On the command line it names a file instead.
inline constexpr std::string_view kGivenField = "given";

/// In the order in which they are written, which is part of the file format.
std::span<const ProblemField> problem_fields();

/// Names and values.
using Spelling = std::vector<std::pair<std::string, std::string>>;

Spelling spelling_of(const Problem& problem);

/// Such as "ranks,files". Checkers and their receipts spell them so too.
std::string spelling_of(const Sums& sums);

/// A semi-magic kind was asked for on an oblong, where either direction may be the magic one.
class UnnamedDirection : public InputError {
 public:
  using InputError::InputError;
};

/// Reads the fields that it knows, in any order; validated() comes next. Throws InputError.
Problem parse_problem(const Spelling& spelling);

/// Such as "--board 6x6 --sums ranks". Givens appear as the name of a file, or without one in full.
std::string problem_flags(const Problem& problem,
                          const std::optional<std::string>& givens_file = "FILE");

/// Such as "closed knight's tours of the 8x8 board with magic ranks and files".
std::string describe(const Problem& problem);

}  // namespace mkt
