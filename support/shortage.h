#pragma once

#include <exception>

namespace mkt {

/// The machine ran short of memory, disk, threads or open files. Nothing was wrong with the
/// request.
[[nodiscard]] bool is_shortage(const std::exception& error);

}  // namespace mkt
