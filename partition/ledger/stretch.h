// Places and stretches in a unit's prefix tree.
//
// A node is named by the indexes of the children that lead to it, read as the digits of a
// fraction: child 2 of child 4 is 0.42, and all that lies below it is in [0.42, 0.43). Work cut at
// any mix of depths is then a plain interval, and coverage is arithmetic on intervals.
#pragma once

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mkt {

/// The index of the child taken at each level, from a unit's root down.
using TreePath = std::vector<int>;

class Position {
 public:
  /// The digits are 0-9 and a-z, and the last child's end needs a digit too.
  static constexpr int kMaxChildren = 35;

  /// The start of a unit: 0.
  Position() = default;
  static Position unit_end();
  static Position start_of(const TreePath& node);
  static Position end_of(TreePath node);

  /// Reads what text() writes.
  static std::optional<Position> parse(std::string_view text);
  /// "0", "0.42" or "1".
  [[nodiscard]] std::string text() const;
  /// Those of the fraction.
  [[nodiscard]] TreePath digits() const;

  friend auto operator<=>(const Position&, const Position&) = default;

 private:
  /// The whole part, then the fraction without trailing zeros, so that strings order as numbers.
  std::string digits_ = "0";
};

/// The tours of one unit whose positions are at least `from` and less than `to`.
struct Stretch {
  int unit = 0;  ///< an index into Tree::units()
  Position from{};
  Position to = Position::unit_end();

  static Stretch of_node(int unit, const TreePath& node) {
    return {unit, Position::start_of(node), Position::end_of(node)};
  }

  [[nodiscard]] bool empty() const { return from >= to; }
  [[nodiscard]] bool holds(const Position& position) const {
    return from <= position && position < to;
  }
  [[nodiscard]] bool holds(const Stretch& other) const {
    return unit == other.unit && from <= other.from && other.to <= to;
  }
  /// The part that is in `other` too. It may be empty.
  [[nodiscard]] Stretch clipped(const Stretch& other) const;

  friend auto operator<=>(const Stretch&, const Stretch&) = default;
};

/// Any part of the tree, held as ascending stretches that neither overlap nor touch.
class Region {
 public:
  Region() = default;
  /// The union of the stretches.
  explicit Region(std::vector<Stretch> stretches);

  [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }
  [[nodiscard]] bool empty() const { return stretches_.empty(); }

  /// The parts of the region that lie in `window`, in order.
  [[nodiscard]] std::vector<Stretch> within(const Stretch& window) const;
  [[nodiscard]] Region intersected(const Region& other) const;
  [[nodiscard]] Region without(const Region& other) const;

  friend bool operator==(const Region&, const Region&) = default;

 private:
  std::vector<Stretch> stretches_;
};

}  // namespace mkt
