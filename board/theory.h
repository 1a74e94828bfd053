// Problems that a short argument settles without a search.
#pragma once

#include <optional>
#include <string>

#include "board/problem.h"

namespace mkt {

struct Impossibility {
  /// Why no tour solves the problem, in whole sentences.
  std::string argument;
  /// A problem close to it that is known to have solutions,
  Problem nearest;
  /// and the command for that, such as "mkt find --board 10x10 --sums ranks".
  std::string command;
};

/// Never rules out a problem that has a solution. It may let through one that has none.
std::optional<Impossibility> rule_out(const Problem& problem);

}  // namespace mkt
