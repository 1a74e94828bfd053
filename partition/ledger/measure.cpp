#include "partition/ledger/measure.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace mkt {
namespace {

using NodeVisitor = std::function<void(const Prefix&, int depth, double share)>;

/// The indexes of the children that share their parent's share: the live ones, or else all.
std::vector<int> heirs_among(const Tree& tree, const std::vector<Prefix>& children, Blocks kind) {
  std::vector<int> heirs(children.size());
  std::iota(heirs.begin(), heirs.end(), 0);
  const auto is_dead = [&](int child) { return !tree.looks_alive(children[child]); };
  if (kind == Blocks::kOfEqualShare && !std::ranges::all_of(heirs, is_dead)) {
    std::erase_if(heirs, is_dead);
  }
  return heirs;
}

/// Visits the highest nodes inside the stretch. A node without children counts as its start.
void visit_inside(const Tree& tree, const Stretch& stretch, const Prefix& prefix, TreePath& path,
                  double share, const NodeVisitor& visit) {
  const Stretch node = Stretch::of_node(stretch.unit, path);
  if (stretch.clipped(node).empty()) return;
  std::vector<Prefix> children;
  if (!stretch.holds(node) && !tree.is_leaf(prefix)) children = tree.children(prefix);
  if (children.empty() && stretch.holds(node.from))
    visit(prefix, static_cast<int>(path.size()), share);
  if (children.empty()) return;
  const std::vector<int> heirs = heirs_among(tree, children, Blocks::kOfEqualShare);
  for (int i = 0; i < std::ssize(children); ++i) {
    const double part =
        std::ranges::binary_search(heirs, i) ? share / static_cast<double>(heirs.size()) : 0;
    path.push_back(i);
    visit_inside(tree, stretch, children[i], path, part, visit);
    path.pop_back();
  }
}

void visit_inside(const Tree& tree, const Stretch& stretch, const NodeVisitor& visit) {
  TreePath path;
  visit_inside(tree, stretch, tree.units().at(stretch.unit).root, path, 1.0, visit);
}

/// The share of its own unit.
double unit_share(const Tree& tree, const Stretch& stretch) {
  if (tree.live_units() > 0 && !tree.looks_alive(tree.units().at(stretch.unit).root)) return 0;
  double total = 0;
  visit_inside(tree, stretch, [&](const Prefix&, int, double share) { total += share; });
  return total;
}

double units_with_a_share(const Tree& tree) {
  if (tree.live_units() > 0) return tree.live_units();
  return std::max(1.0, static_cast<double>(tree.units().size()));
}

}  // namespace

Region whole_tree(const Tree& tree) {
  std::vector<Stretch> units(tree.units().size());
  for (int unit = 0; unit < std::ssize(units); ++unit) units[unit].unit = unit;
  return Region(std::move(units));
}

double share_of(const Tree& tree, const Stretch& stretch) {
  return unit_share(tree, stretch) / units_with_a_share(tree);
}

double share_of(const Tree& tree, const Region& region) {
  double units = 0;
  for (const Stretch& stretch : region.stretches()) units += unit_share(tree, stretch);
  return units / units_with_a_share(tree);
}

double share_of_a_unit(const Tree& tree) { return 1 / units_with_a_share(tree); }

UnitShares unit_shares(const Tree& tree, const Region& region) {
  UnitShares shares(tree.units().size());
  for (const Stretch& stretch : region.stretches()) shares[stretch.unit] += share_of(tree, stretch);
  return shares;
}

double grain_of(const Tree& tree, int unit, const Position& position) {
  Prefix prefix = tree.units().at(unit).root;
  double grain = 1;
  for (const int child : position.digits()) {
    if (tree.is_leaf(prefix)) break;
    std::vector<Prefix> children = tree.children(prefix);
    if (children.empty()) break;
    grain /= static_cast<double>(heirs_among(tree, children, Blocks::kOfEqualShare).size());
    if (child >= std::ssize(children)) break;
    prefix = std::move(children[child]);
  }
  return grain;
}

// Whole numbers only, so that every machine cuts at the same places. The descent ends at the first
// node that is small against a block: a condition of the node alone, so the starts ascend.
Position block_start(const Tree& tree, int unit, std::uint64_t block, std::uint64_t blocks,
                     Blocks kind) {
  constexpr std::uint64_t kNodesPerBlock = 4;
  if (block >= blocks) return Position::unit_end();
  if (block == 0) return {};
  Prefix prefix = tree.units().at(unit).root;
  TreePath path;
  for (std::uint64_t ways = 1; ways < kNodesPerBlock * blocks && !tree.is_leaf(prefix);) {
    std::vector<Prefix> children = tree.children(prefix);
    if (children.empty()) break;
    const std::vector<int> heirs = heirs_among(tree, children, kind);
    ways *= heirs.size();
    block *= heirs.size();
    path.push_back(heirs[block / blocks]);
    block %= blocks;
    prefix = std::move(children[path.back()]);
  }
  return Position::start_of(path);
}

std::vector<Stretch> split(const Tree& tree, const Stretch& stretch) {
  Prefix prefix = tree.units().at(stretch.unit).root;
  for (TreePath path; !tree.is_leaf(prefix);) {
    std::vector<Prefix> children = tree.children(prefix);
    std::vector<int> met;
    path.push_back(0);
    for (int i = 0; i < std::ssize(children); ++i) {
      path.back() = i;
      if (!stretch.clipped(Stretch::of_node(stretch.unit, path)).empty()) met.push_back(i);
    }
    if (met.empty()) break;
    if (met.size() == 1) {
      path.back() = met.front();
      prefix = std::move(children[met.front()]);
      continue;
    }
    std::vector<Stretch> pieces{stretch};
    for (std::size_t i = 1; i < met.size(); ++i) {
      path.back() = met[i];
      pieces.back().to = Position::start_of(path);
      pieces.push_back({stretch.unit, Position::start_of(path), stretch.to});
    }
    return pieces;
  }
  return {stretch};
}

std::vector<Prefix> prefixes_of(const Tree& tree, const Stretch& stretch) {
  std::vector<Prefix> prefixes;
  visit_prefixes(tree, stretch, [&](const Prefix& prefix, int) { prefixes.push_back(prefix); });
  return prefixes;
}

void visit_prefixes(const Tree& tree, const Stretch& stretch,
                    const std::function<void(const Prefix&, int depth)>& visit) {
  visit_inside(tree, stretch,
               [&](const Prefix& prefix, int depth, double) { visit(prefix, depth); });
}

}  // namespace mkt
