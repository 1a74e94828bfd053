#include "partition/ledger/stretch.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace mkt {
namespace {

constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";

}  // namespace

Position Position::unit_end() {
  Position end;
  end.digits_.front() = '1';
  return end;
}

Position Position::start_of(const TreePath& node) {
  Position start;
  for (const int child : node) start.digits_ += kDigits.at(child);
  while (start.digits_.size() > 1 && start.digits_.back() == '0') start.digits_.pop_back();
  return start;
}

Position Position::end_of(TreePath node) {
  if (node.empty()) return unit_end();
  ++node.back();
  return start_of(node);
}

std::optional<Position> Position::parse(std::string_view text) {
  if (text == "0") return Position{};
  if (text == "1") return unit_end();
  if (text.size() < 3 || !text.starts_with("0.") || text.ends_with('0')) return std::nullopt;
  text.remove_prefix(2);
  if (text.find_first_not_of(kDigits) != std::string_view::npos) return std::nullopt;
  Position position;
  position.digits_ += text;
  return position;
}

std::string Position::text() const {
  return digits_.size() == 1 ? digits_ : "0." + digits_.substr(1);
}

TreePath Position::digits() const {
  TreePath path;
  for (const char digit : digits_.substr(1)) path.push_back(static_cast<int>(kDigits.find(digit)));
  return path;
}

Stretch Stretch::clipped(const Stretch& other) const {
  if (unit != other.unit) return {unit, from, from};
  return {unit, std::max(from, other.from), std::min(to, other.to)};
}

Region::Region(std::vector<Stretch> stretches) {
  std::sort(stretches.begin(), stretches.end());
  for (Stretch& next : stretches) {
    if (next.empty()) continue;
    if (!empty() && stretches_.back().unit == next.unit && next.from <= stretches_.back().to) {
      stretches_.back().to = std::max(stretches_.back().to, next.to);
    } else {
      stretches_.push_back(std::move(next));
    }
  }
}

std::vector<Stretch> Region::within(const Stretch& window) const {
  const auto ends_before = [&](const Stretch& stretch) {
    return std::tie(stretch.unit, stretch.to) <= std::tie(window.unit, window.from);
  };
  std::vector<Stretch> parts;
  for (auto next = std::partition_point(stretches_.begin(), stretches_.end(), ends_before);
       next != stretches_.end(); ++next) {
    Stretch part = next->clipped(window);
    if (part.empty()) break;
    parts.push_back(std::move(part));
  }
  return parts;
}

Region Region::intersected(const Region& other) const {
  std::vector<Stretch> common;
  for (const Stretch& stretch : stretches_) {
    for (Stretch& part : other.within(stretch)) common.push_back(std::move(part));
  }
  return Region(std::move(common));
}

Region Region::without(const Region& other) const {
  std::vector<Stretch> left;
  for (Stretch rest : stretches_) {
    for (const Stretch& hole : other.within(rest)) {
      left.push_back({rest.unit, rest.from, hole.from});
      rest.from = hole.to;
    }
    left.push_back(std::move(rest));
  }
  return Region(std::move(left));
}

}  // namespace mkt
