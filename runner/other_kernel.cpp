#include "runner/other_kernel.h"

#include <algorithm>
#include <utility>

#include "enumerator/kernel_choice.h"

namespace mkt {
namespace {

bool is_by_weights(const Claim& claim) { return is_weights_kernel(claim.method); }

}  // namespace

OtherKernel::OtherKernel(const Claims& run) {
  std::vector<Stretch> not_by_weights;
  for (const std::vector<Claim>& of_unit : run) {
    for (const Claim& claim : of_unit) {
      if (!is_by_weights(claim) && !claim.stretch.empty()) not_by_weights.push_back(claim.stretch);
    }
  }
  is_weights = Region(std::move(not_by_weights));
  is_intervals = Region(stretches_of(run)).without(is_weights);
}

Claims OtherKernel::among(Claims audit) const {
  for (std::vector<Claim>& of_unit : audit) {
    std::erase_if(of_unit, [&](const Claim& claim) {
      const Region& region = is_by_weights(claim) ? is_weights : is_intervals;
      return region.within(claim.stretch) != std::vector{claim.stretch};
    });
  }
  return audit;
}

bool has_weights_records(const Claims& claims) {
  return std::ranges::any_of(claims, [](const std::vector<Claim>& of_unit) {
    return std::ranges::any_of(of_unit, is_by_weights);
  });
}

}  // namespace mkt
