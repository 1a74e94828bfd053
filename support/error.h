#pragma once

#include <stdexcept>

namespace mkt {

/// Something that the user gave is unusable. The message names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace mkt
