#include "catalogue/tour_set.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "catalogue/class_forms.h"

namespace mkt {
namespace {

constexpr std::size_t kToursInPage = 1024;

}  // namespace

TourSet::Insertion TourSet::insert(const Tour& tour) {
  if (2 * size_ >= slots_.size()) {
    slots_.assign(std::max<std::size_t>(16, 2 * slots_.size()), 0);
    for (std::uint32_t i = 0; i < size_; ++i) slot_for(bytes_at(i)) = i + 1;
  }
  std::string bytes;
  for (const int number : tour.numbers()) bytes += static_cast<char>(number - 1);
  std::uint32_t& slot = slot_for(bytes);
  if (slot != 0) return {slot - 1, false};
  if (size_ % kToursInPage == 0) pages_.emplace_back().reserve(kToursInPage * bytes.size());
  pages_.back() += bytes;
  slot = ++size_;
  return {size_ - 1, true};
}

Tour TourSet::at(std::size_t position) const { return tour_of_form(board_, bytes_at(position)); }

std::vector<std::uint32_t> TourSet::sorted_positions() const {
  std::vector<std::uint32_t> positions(size_);
  std::iota(positions.begin(), positions.end(), 0);
  std::sort(positions.begin(), positions.end(),
            [&](std::uint32_t a, std::uint32_t b) { return bytes_at(a) < bytes_at(b); });
  return positions;
}

std::string_view TourSet::bytes_at(std::size_t position) const {
  const std::size_t cells = board_.size();
  return std::string_view(pages_.at(position / kToursInPage))
      .substr(position % kToursInPage * cells, cells);
}

std::uint32_t& TourSet::slot_for(std::string_view bytes) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = std::hash<std::string_view>{}(bytes)&mask;
  while (slots_[at] != 0 && bytes_at(slots_[at] - 1) != bytes) at = (at + 1) & mask;
  return slots_[at];
}

}  // namespace mkt
