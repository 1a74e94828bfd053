#pragma once

#include <memory>

#include "partition/ledger/tree.h"

namespace mkt {

/// The problem's oldest tree, whose prefixes are paths.
inline std::unique_ptr<Tree> make_tree(const Problem& problem) {
  return make_tree(problem, tree_names(problem).front());
}

}  // namespace mkt
