#include "enumerator/weights/slots.h"

#include "enumerator/weights/tuning.h"

namespace mkt::weights {

Slots::Slots(const Graph& graph, const std::vector<LineSum>& sums, const Numbering& root,
             int capacity)
    : centre_(1 + graph.size() / 2), line_count_(static_cast<int>(sums.size())) {
  // An open cell counts as the centre.
  std::vector<int> numbers(graph.size(), centre_);
  for (int number = 1; number <= graph.span(); ++number) {
    if (!root.is_placed(number)) continue;
    const int cell = root.cell_of[number];
    of_cell_[cell] = of_cell_[graph.image(cell)] = kNone;
    numbers[cell] = number;
    if (graph.turns()) numbers[graph.image(cell)] = number + graph.span();
  }
  for (int cell = 0; cell < graph.span(); ++cell) {
    if (of_cell_[cell] == kNone) continue;
    owners_ |= CellSet<Widest>::of(cell);
    root_counts_[cell_count_] = 1;
    scales_[cell_count_] = 1;
    of_cell_[cell] = of_cell_[graph.image(cell)] = cell_count_++;
  }

  const float line_scale = kLineScale * std::min(1.0F, 64 / static_cast<float>(graph.size())) *
                           (graph.turns() ? kLineScaleOfATurn : 1);
  size_ = cell_count_;
  for (const auto& [line, sum] : sums) {
    if (size_ == capacity) break;
    line_marks_[size_] = 1;
    scales_[size_] = line_scale;
    root_counts_[size_] = sum;
    std::vector<int>& cells = cells_on_.emplace_back();
    for (const Cell cell : line) {
      root_counts_[size_] -= numbers[index(cell)];
      if (of_cell_[index(cell)] == kNone) continue;
      lines_[index(cell)].push_back(size_);
      cells.push_back(index(cell));
    }
    ++size_;
  }
}

}  // namespace mkt::weights
