// The fixed, ordered tree that divides a problem's tours. It is part of the file format: a journal
// names stretches of it, so any change to units or children needs a new name().
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/prefix.h"
#include "board/problem.h"
#include "board/tour.h"
#include "partition/ledger/stretch.h"

namespace mkt {

/// One root of the tree. It stands for all its images under the problem's group.
struct Unit {
  std::string name;
  Prefix root;
  /// How many numbered tours each tour below the root stands for.
  int weight = 1;
};

class Tree {
 public:
  virtual ~Tree() = default;

  /// One word for the kind of tree and its version.
  [[nodiscard]] const std::string& name() const { return name_; }

  [[nodiscard]] const std::vector<Unit>& units() const { return units_; }
  /// The index of the unit that `name`, or any image of it, names. Throws InputError.
  /// Only a tree of several units overrides it.
  [[nodiscard]] virtual int find_unit(std::string_view name) const;

  /// A leaf cannot be divided, and is searched whatever it costs.
  [[nodiscard]] virtual bool is_leaf(const Prefix& prefix) const = 0;
  /// Each tour below a prefix that is no leaf lies below exactly one of its children. There are at
  /// most Position::kMaxChildren.
  [[nodiscard]] virtual std::vector<Prefix> children(const Prefix& prefix) const = 0;

  /// Its prefixes are no paths, and those of one depth are all fair samples of the whole. So few of
  /// them make an even slice, and a count can be estimated from some that are drawn blindly.
  [[nodiscard]] virtual bool has_like_parts() const { return false; }

  /// False if the givens plainly leave no tour below the prefix. It is searched all the same: this
  /// only weighs work (see measure.h), and is no part of the file format.
  [[nodiscard]] virtual bool looks_alive(const Prefix& /*prefix*/) const { return true; }
  /// How many units' roots do.
  [[nodiscard]] virtual int live_units() const { return static_cast<int>(units().size()); }

  /// The start of the leaf that holds the tour, or nothing if the tour is not below the unit's
  /// root. The tour must be a knight's tour.
  [[nodiscard]] virtual std::optional<Position> locate(int unit, const Tour& tour) const = 0;

 protected:
  explicit Tree(std::string_view name) : name_(name) {}

  std::string name_;
  std::vector<Unit> units_;
};

/// The trees that can divide the problem, oldest first.
std::vector<std::string> tree_names(const Problem& problem);

/// Throws InputError unless `name` is one of those.
std::unique_ptr<Tree> make_tree(const Problem& problem, std::string_view name);

}  // namespace mkt
