#include "partition/ledger/tree.h"

#include <fmt/core.h>

#include <array>

#include "board/prefix.h"
#include "board/tilings.h"
#include "partition/ledger/trees.h"
#include "support/error.h"

namespace mkt {
namespace {

struct TreeKind {
  std::string_view name;
  bool (*suits)(const Problem&);
  std::unique_ptr<Tree> (*make)(const Problem&);
};

/// Oldest first, for each problem. Stored runs name these, so no row is ever removed.
constexpr auto kTreeKinds = std::to_array<TreeKind>({
    {kCyclesTree, is_searched_by_cycle, make_cycle_tree},
    {kEndsTree, [](const Problem&) { return true; }, make_ends_tree},
    {kTilingsTree, can_be_tiled, make_tiling_tree},
});

}  // namespace

int Tree::find_unit(std::string_view name) const {
  if (name == units_.front().name) return 0;
  throw InputError(fmt::format(
      "'{}' is no unit of this directory, which is not divided by pairs of ends. For those, give a "
      "new directory with --dir",
      name));
}

std::vector<std::string> tree_names(const Problem& problem) {
  std::vector<std::string> names;
  for (const TreeKind& kind : kTreeKinds) {
    if (kind.suits(problem)) names.emplace_back(kind.name);
  }
  return names;
}

std::unique_ptr<Tree> make_tree(const Problem& problem, std::string_view name) {
  for (const TreeKind& kind : kTreeKinds) {
    if (kind.name == name && kind.suits(problem)) return kind.make(problem);
  }
  throw InputError(fmt::format("this release of mkt knows no tree '{}' for its problem", name));
}

}  // namespace mkt
