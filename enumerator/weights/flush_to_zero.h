#pragma once

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace mkt::weights {

/// While it lives, this thread takes subnormal floats as 0. The sums over unlikely walks are full
/// of them, and each costs an x86 processor over a hundred cycles.
class FlushToZero {
#ifdef __SSE2__
 public:
  FlushToZero() { _mm_setcsr(saved_ | kResults | kOperands); }
  FlushToZero(const FlushToZero&) = delete;
  FlushToZero& operator=(const FlushToZero&) = delete;
  ~FlushToZero() { _mm_setcsr(saved_); }

 private:
  static constexpr unsigned kResults = 0x8000;
  static constexpr unsigned kOperands = 0x0040;
  unsigned saved_ = _mm_getcsr();
#endif
};

}  // namespace mkt::weights
