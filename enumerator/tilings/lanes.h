// The boundary between plain code and the vector code that is compiled once for each target.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "enumerator/tilings/bands.h"
#include "enumerator/tilings/links.h"

namespace mkt::tilings {

/// Gets a path through all the quartes: for each, its place, counted from 0.
using PathSink = std::function<void(std::span<const std::uint8_t>)>;

/// Serves one board, and one thread.
class Lanes {
 public:
  virtual ~Lanes() = default;

  /// The indexes of the shelf's bands that leave at most `spare` ports of each kind unserved, where
  /// their neighbours leave `around`. A spare is 0 or 1. The span lasts until the next call.
  virtual std::span<const std::uint32_t> sift(const Shelf& shelf, const Unserved& around,
                                              const Lacks& spare) = 0;

  /// Hands over the paths along the links, but for some whose bands cannot be magic. It meets a
  /// closed one once, from quarte 0, if only those are wanted. Returns its nodes.
  virtual std::uint64_t find_paths(Links& links, const PathSink& sink) = 0;
};

/// `isa` is one of available_isas().
std::unique_ptr<Lanes> make_lanes(const BandStack& stack, bool closed, std::string_view isa);

}  // namespace mkt::tilings
