// The vector targets of the kernels and the sampler, and the one place that chooses among them.
// Include it before any header of Highway. A file that gains from AVX-512 VBMI first defines
// HWY_WANT_AVX3_DL.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#ifdef HWY_WANT_AVX3_DL
#define MKT_VBMI_TARGET HWY_AVX3_DL
#else
#define MKT_VBMI_TARGET 0
#endif

// Other targets would lengthen the build and gain nothing, or have vectors of no fixed size.
// HWY_NEON needs AES. The bit above it is HWY_NEON_WITHOUT_AES, where Highway has that.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS                                                                      \
  (~(MKT_VBMI_TARGET | HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON | (HWY_NEON << 1) | HWY_EMU128 | \
     HWY_SCALAR))
#endif
#define HWY_COMPILE_ALL_ATTAINABLE

#include <hwy/targets.h>

#ifdef HWY_NEON_WITHOUT_AES
#define MKT_NEON_TARGET HWY_NEON_WITHOUT_AES
#define MKT_CHOOSE_NEON HWY_CHOOSE_NEON_WITHOUT_AES
#else
#define MKT_NEON_TARGET HWY_NEON
#define MKT_CHOOSE_NEON HWY_CHOOSE_NEON
#endif

/// The Versions of a function that foreach_target.h has compiled.
#define MKT_VERSIONS_OF(function)                                          \
  {                                                                        \
    {                                                                      \
      {                                                                    \
        {"avx512-vbmi", HWY_AVX3_DL, HWY_CHOOSE_AVX3_DL(function)},        \
            {"avx512", HWY_AVX3, HWY_CHOOSE_AVX3(function)},               \
            {"avx2", HWY_AVX2, HWY_CHOOSE_AVX2(function)},                 \
            {"sse4", HWY_SSE4, HWY_CHOOSE_SSE4(function)},                 \
            {"neon", MKT_NEON_TARGET, MKT_CHOOSE_NEON(function)},          \
            {"portable", ~std::int64_t{0}, HWY_CHOOSE_FALLBACK(function)}, \
      }                                                                    \
    }                                                                      \
  }

namespace mkt {

/// A function for each target, best first.
template <class Function>
struct Versions {
  struct Version {
    std::string_view isa;
    /// Highway's bit for what the CPU must have.
    std::int64_t target;
    /// Null if this build lacks it.
    Function* function;

    [[nodiscard]] bool can_run() const {
      return function != nullptr && (hwy::SupportedTargets() & target) != 0;
    }
  };

  std::array<Version, 6> versions;

  /// The targets that this build and this CPU both have.
  [[nodiscard]] std::vector<std::string> isas() const {
    std::vector<std::string> names;
    for (const Version& version : versions) {
      if (version.can_run()) names.emplace_back(version.isa);
    }
    return names;
  }

  /// The best that needs no more than `isa`, which is one of available_isas().
  [[nodiscard]] Function& of(std::string_view isa) const {
    bool is_allowed = false;
    for (const Version& version : versions) {
      is_allowed = is_allowed || version.isa == isa;
      if (is_allowed && version.can_run()) return *version.function;
    }
    throw std::logic_error("there is no vector target " + std::string(isa));
  }
};

}  // namespace mkt
