#pragma once

#include <filesystem>
#include <optional>

namespace mkt {

/// The cores' worth of time that this process's control groups allow, if they set a quota. Only
/// Linux has any. /proc and /sys are looked for below `root`.
std::optional<double> cpu_quota(const std::filesystem::path& root = "/");

}  // namespace mkt
