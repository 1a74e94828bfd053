#include "partition/ledger/proof_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "board/problem_spelling.h"
#include "support/text.h"

namespace mkt {
namespace {

/// A unit's root has two cells.
constexpr std::size_t kListedDepth = kListedProofCells - 2;

Position outside_prefixes(const Position& position) {
  TreePath path = position.digits();
  if (path.size() <= kListedDepth) return position;
  path.resize(kListedDepth);
  return Position::end_of(path);
}

}  // namespace

ProofList::ProofList(const Ledger& ledger)
    : problem_words_(ledger.problem().board.name() + ' ' + spelling_of(ledger.problem().sums)),
      prefixes_(prefixes_of(ledger.problem(), {})) {
  const Tree& tree = ledger.tree();
  for (int unit = 0; unit < std::ssize(tree.units()); ++unit) {
    TreePath path;
    add_places(tree, unit, tree.units()[unit].root, path);
  }
  places_.resize(prefixes_.size(), places_.empty() ? Place{} : Place(places_.back()));
}

void ProofList::add_places(const Tree& tree, int unit, const Prefix& node, TreePath& path) {
  if (path.size() == kListedDepth) {
    const auto listed = std::find(prefixes_.begin() + std::ssize(places_), prefixes_.end(), node);
    if (listed == prefixes_.end()) throw std::logic_error("the tree is not in the order of proofs");
    places_.resize(listed - prefixes_.begin() + 1, {unit, Position::start_of(path)});
    return;
  }
  path.push_back(0);
  for (const Prefix& child : tree.children(node)) {
    add_places(tree, unit, child, path);
    ++path.back();
  }
  path.pop_back();
}

int ProofList::end_of_group(int number) const {
  return static_cast<int>(std::ranges::upper_bound(places_, places_.at(number)) - places_.begin());
}

ProofRange ProofList::range_of(const Stretch& stretch) const {
  const auto first_from = [&](const Position& position) {
    const auto found = std::ranges::lower_bound(places_, Place(stretch.unit, position));
    return static_cast<int>(found - places_.begin());
  };
  return {first_from(stretch.from), first_from(stretch.to)};
}

std::optional<ReceiptCounts> ProofList::read_receipt(std::string_view line,
                                                     ProofRange range) const {
  const std::string start =
      fmt::format("checked {} prefixes {} records ", problem_words_, range.text());
  if (!line.starts_with(start)) return std::nullopt;
  const std::vector<std::string_view> words = split_text(line.substr(start.size()), ' ');
  if (words.size() != 3 || words[1] != "tours") return std::nullopt;
  const auto records = parse_number(words[0]);
  const auto tours = parse_number(words[2]);
  if (!records || !tours) return std::nullopt;
  return ReceiptCounts{*records, *tours};
}

Region by_whole_prefixes(const Region& region) {
  std::vector<Stretch> stretches = region.stretches();
  for (Stretch& stretch : stretches) {
    stretch.from = outside_prefixes(stretch.from);
    stretch.to = outside_prefixes(stretch.to);
  }
  return Region(std::move(stretches));
}

}  // namespace mkt
