#include "partition/ledger/selection.h"

#include "partition/ledger/measure.h"

namespace mkt {

Selection Selection::in_command(std::string_view command) {
  Selection selection;
  const std::vector<std::string_view> words = split_text(command, ' ');
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (words[i - 1] == "--slice") selection.slice = Slice::parse(words[i]);
    if (words[i - 1] != "--units") continue;
    for (const std::string_view name : split_text(words[i], ','))
      selection.units.emplace_back(name);
  }
  return selection;
}

Region Selection::region(const Ledger& ledger) const {
  const Tree& tree = ledger.tree();
  std::vector<Stretch> named;
  named.reserve(units.size());
  for (const std::string& name : units) named.push_back({.unit = tree.find_unit(name)});
  Region chosen = units.empty() ? whole_tree(tree) : Region(named);
  if (!slice) return chosen;
  return chosen.intersected(region_of(tree, ledger.problem().board, *slice));
}

std::string Selection::flags(const Tree& tree) const {
  std::string text;
  for (const std::string& name : units) {
    text += (text.empty() ? " --units " : ",") + tree.units()[tree.find_unit(name)].name;
  }
  return slice ? text + " --slice " + slice->text() : text;
}

}  // namespace mkt
