// Seeds for long boards of four ranks, or of four files, where an exhaustive search grows fivefold
// with every two lines.
//
// Nearly all magic tours there end in a braid of four strands: the first numbers, the last, and the
// two that meet in the middle. Two more lines take two more numbers of each strand. So the lower
// half of the other numbers grows by 2 and the upper half by 6, which keeps magic each short line
// that has two of either half. The solver weaves the braid anew.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "finder/source.h"

namespace mkt::finder {

class Extensions final : public Source {
 public:
  static bool suits(const Board& board);

  Extensions(const Board& board, Random& random);

  std::uint64_t step(const PathSink& sink) override;
  [[nodiscard]] bool is_spent() const override { return waiting_.empty() && supply_->is_spent(); }

 private:
  [[nodiscard]] std::vector<Given> kept_of(const Path& path) const;

  Board board_;
  Board shorter_;
  domains::Solver solver_;
  Random& random_;
  /// It gives magic tours of the shorter board, which then wait for their turn.
  std::unique_ptr<Source> supply_;
  std::vector<Path> waiting_;
};

}  // namespace mkt::finder
