// What stands for a tour's classes, at one byte a cell: each number less 1, in reading order.
//
// arithmetic_form() and geometric_form() define these, and build every image to do so. Nearly all
// images lose at their first cell, so here only the winner is built.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "board/problem.h"

namespace mkt {

struct ClassForm {
  /// The arithmetic form under the problem's group.
  std::string least;
  /// The grids in the class.
  int images = 0;
  bool has_magic_diagonals = false;
  /// The geometric form. Empty where the path has no numbering outside this class.
  std::string path{};
};

class ClassForms {
 public:
  explicit ClassForms(const Problem& problem);

  /// The numbering must be a knight's tour of the problem's board.
  [[nodiscard]] ClassForm of(const Tour& tour) const;

 private:
  struct Image {
    /// For each cell, the one whose number comes to it.
    std::vector<Cell> sources;
    bool reverses;
  };

  struct Least {
    std::string bytes;
    /// How many of the images it is.
    int ties = 0;
  };

  /// With `is_anchored`, each image is numbered anew from the top left cell.
  static Least least_of(const Tour& tour, const std::vector<Image>& images, bool is_anchored);

  std::vector<Image> group_;
  /// The group's images, each in both directions.
  std::vector<Image> drawings_;
  bool is_reversible_ = false;
  std::vector<Line> diagonals_;
};

Tour tour_of_form(const Board& board, std::string_view form);

}  // namespace mkt
