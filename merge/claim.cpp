#include "merge/claim.h"

namespace mkt {

std::uint64_t digest_of(const std::vector<Sighting>& tours) {
  std::uint64_t digest = 0;
  for (const Sighting& tour : tours) digest += tour.hash;
  return digest;
}

KindCounts kinds_of(const std::vector<Sighting>& tours) {
  KindCounts kinds;
  for (const Sighting& tour : tours) ++kinds[tour.kind];
  return kinds;
}

std::vector<Sighting> Claim::tours() const {
  if (!lists_tours() || count == 0) return {};
  std::vector<Sighting> inside = source->tours_at(line, offset);
  std::erase_if(inside, [&](const Sighting& tour) { return !stretch.holds(tour.position); });
  return inside;
}

Claim Claim::part(const Stretch& inside) const {
  Claim part = *this;
  part.stretch = inside;
  const std::vector<Sighting> its_tours = part.tours();
  part.count = its_tours.size();
  part.digest = digest_of(its_tours);
  part.kinds = kinds_of(its_tours);
  return part;
}

std::string Claim::place() const {
  return source ? source->name() + ":" + std::to_string(line) : "a record";
}

}  // namespace mkt
