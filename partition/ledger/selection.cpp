#include "partition/ledger/selection.h"

#include "partition/ledger/measure.h"
#include "partition/ledger/proof_list.h"

namespace mkt {
namespace {

/// The migration of a start from release 0.1.0, which kept its selection only in `command`.
Entry with_selection_fields(Entry start) {
  const std::string command = start.text("command");
  const std::vector<std::string_view> words = split_text(command, ' ');
  for (const std::string key : {"units", "slice"}) {
    const auto flag = std::ranges::find(words, "--" + key);
    start.add(key, std::string(words.end() - flag > 1 ? flag[1] : ""));
  }
  return start;
}

}  // namespace

Selection Selection::of_start(const Entry& start) {
  if (!start.has("units")) return of_start(with_selection_fields(start));
  Selection selection;
  for (const std::string_view name : split_text(start.text("units"), ',')) {
    selection.units.emplace_back(name);
  }
  if (!start.text("slice").empty()) selection.slice = Slice::parse(start.text("slice"));
  selection.keeps_prefixes_whole = start.has("whole_prefixes");
  return selection;
}

void Selection::add_to_start(Entry& start) const {
  start.add("units", joined(units, ",")).add("slice", slice ? slice->text() : "");
  if (keeps_prefixes_whole) start.add("whole_prefixes", 1U);
}

Region Selection::region(const Ledger& ledger) const {
  const Tree& tree = ledger.tree();
  std::vector<Stretch> named;
  named.reserve(units.size());
  for (const std::string& name : units) named.push_back({.unit = tree.find_unit(name)});
  Region chosen = units.empty() ? whole_tree(tree) : Region(named);
  if (!slice) return chosen;
  const Region sliced = chosen.intersected(region_of(tree, ledger.problem(), *slice));
  return keeps_prefixes_whole ? by_whole_prefixes(sliced) : sliced;
}

std::string Selection::flags() const {
  return (units.empty() ? "" : " --units " + joined(units, ",")) +
         (slice ? " --slice " + slice->text() : "");
}

Region region_of(const Ledger& ledger, const std::set<Selection>& selections) {
  if (selections.empty() || selections.contains({})) return whole_tree(ledger.tree());
  std::vector<Stretch> all;
  for (const Selection& selection : selections) {
    const Region region = selection.region(ledger);
    all.insert(all.end(), region.stretches().begin(), region.stretches().end());
  }
  return Region(std::move(all));
}

}  // namespace mkt
