#pragma once

#include <string_view>

namespace mkt {

/// Writes all the bytes to a file descriptor. False if it cannot: errno then tells why, and a start
/// of them may have been written.
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

}  // namespace mkt
