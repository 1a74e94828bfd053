#include "partition/ledger/tree.h"

#include "partition/ledger/ends_tree.h"

namespace mkt {

std::unique_ptr<Tree> make_tree(const Problem& problem) { return make_ends_tree(problem); }

}  // namespace mkt
