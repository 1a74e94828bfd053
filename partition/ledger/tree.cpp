#include "partition/ledger/tree.h"

#include "board/cycles.h"
#include "partition/ledger/cycle_tree.h"
#include "partition/ledger/ends_tree.h"

namespace mkt {

std::unique_ptr<Tree> make_tree(const Problem& problem) {
  return is_searched_by_cycle(problem) ? make_cycle_tree(problem) : make_ends_tree(problem);
}

}  // namespace mkt
