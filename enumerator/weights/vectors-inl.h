// The vector types of this kernel, and the few operations that Highway lacks.
//
// Like every -inl.h file, this is compiled once for each vector target.
#if defined(MKT_WEIGHTS_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_WEIGHTS_VECTORS_INL_H
#undef MKT_WEIGHTS_VECTORS_INL_H
#else
#define MKT_WEIGHTS_VECTORS_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "enumerator/weights/sizes.h"

#undef MKT_INLINED
#define MKT_UNROLL_16 _Pragma("GCC unroll 16")
#define MKT_INLINED __attribute__((always_inline)) HWY_ATTR

HWY_BEFORE_NAMESPACE();
namespace mkt::weights::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using Tag = hn::CappedTag<T, 16>;
template <class T>
using Vec = hn::Vec<Tag<T>>;
using Floats = Vec<float>;
using Ints = Vec<std::int32_t>;

inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(Tag<float>()));

template <class T>
HWY_INLINE Vec<T> all(T value) {
  return hn::Set(Tag<T>(), value);
}
template <class T>
HWY_INLINE Vec<T> load(const T* from) {
  return hn::Load(Tag<T>(), from);
}
template <class T>
HWY_INLINE void store(Vec<T> values, T* to) {
  hn::Store(values, Tag<T>(), to);
}
HWY_INLINE Floats to_floats(Ints values) { return hn::ConvertTo(Tag<float>(), values); }
HWY_INLINE Floats from_bits(Ints bits) { return hn::BitCast(Tag<float>(), bits); }
HWY_INLINE Ints bits_of(Floats values) { return hn::BitCast(Tag<std::int32_t>(), values); }

/// A value for each node of a batch.
template <class T>
struct alignas(sizeof(T) * kLanes) ByLane : std::array<T, kLanes> {
  [[nodiscard]] HWY_INLINE Vec<T> get() const { return load(this->data()); }
  HWY_INLINE void set(Vec<T> values) { store(values, this->data()); }
};

/// A vector of weights, or the like, for each node of a batch.
template <class T, class S>
struct SlotsByLane : std::array<ByLane<T>, S::kSlots> {};

/// To four digits or so. NaN counts as the lowest value.
HWY_INLINE Floats rough_exp(Floats x) {
  const Floats limit = all(120.0F);
  x = x * all(1.442695F);
  x = hn::IfThenElse(x > hn::Neg(limit), hn::Min(x, limit), hn::Neg(limit));
  const Ints whole = hn::NearestInt(x);
  const Floats rest = x - to_floats(whole);
  Floats power = hn::MulAdd(rest, all(0.0096181F), all(0.0555041F));
  power = hn::MulAdd(rest, power, all(0.2402265F));
  power = hn::MulAdd(rest, power, all(0.6931472F));
  power = hn::MulAdd(rest, power, all(1.0F));
  return power * from_bits(hn::ShiftLeft<23>(whole + all(127)));
}

/// Transposes a square of kLanes vectors.
template <class T>
HWY_INLINE void transpose([[maybe_unused]] Vec<T> (&rows)[kLanes]) {
#if HWY_TARGET != HWY_SCALAR
  MKT_UNROLL_16
  for (int round = 1; round < kLanes; round *= 2) {
    Vec<T> next[kLanes];
    MKT_UNROLL_16
    for (int i = 0; i < kLanes / 2; ++i) {
      next[i] = hn::ConcatEven(Tag<T>(), rows[2 * i + 1], rows[2 * i]);
      next[kLanes / 2 + i] = hn::ConcatOdd(Tag<T>(), rows[2 * i + 1], rows[2 * i]);
    }
    MKT_UNROLL_16
    for (int i = 0; i < kLanes; ++i) rows[i] = next[i];
  }
#endif
}

/// `from(lane)` gives a node's aligned array. It takes the first `count`, rounded up to kLanes.
template <class T, class From>
HWY_INLINE void into_lanes(const From& from, int count, ByLane<T>* to) {
  for (int slot = 0; slot < count; slot += kLanes) {
    Vec<T> rows[kLanes];
    MKT_UNROLL_16
    for (int lane = 0; lane < kLanes; ++lane) rows[lane] = load(&from(lane)[slot]);
    transpose<T>(rows);
    MKT_UNROLL_16
    for (int i = 0; i < kLanes; ++i) to[slot + i].set(rows[i]);
  }
}

template <class T, class S>
HWY_INLINE void out_of_lanes(const SlotsByLane<T, S>& from, std::array<BySlot<T, S>, kLanes>& to) {
  for (int slot = 0; slot < S::kSlots; slot += kLanes) {
    Vec<T> rows[kLanes];
    MKT_UNROLL_16
    for (int i = 0; i < kLanes; ++i) rows[i] = from[slot + i].get();
    transpose<T>(rows);
    MKT_UNROLL_16
    for (int lane = 0; lane < kLanes; ++lane) store(rows[lane], &to[lane][slot]);
  }
}

}  // namespace mkt::weights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
