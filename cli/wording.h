// Problems, times and numbers as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "board/problem.h"
#include "board/theory.h"

namespace mkt::cli {

/// Such as "closed knight's tours of the 8x8 board with magic ranks and files".
std::string describe(const Problem& problem);

/// The argument and the nearest command, in whole lines.
std::string impossibility_text(const Impossibility& proof);

/// Such as "45 s", "2.5 hours" or "3e+09 years".
std::string format_duration(double seconds);

/// Such as "12.3%". It is never "100%" for less than all, nor "0%" for more than nothing.
std::string format_share(double share);

/// Such as "1 tour" or "2,240 tours".
std::string count_of(std::uint64_t count, std::string_view one, std::string_view many = {});

/// The text as one word of a POSIX shell.
std::string shell_word(std::string_view text);

std::string joined(const std::vector<std::string>& items, std::string_view separator);

/// Writes a line to standard error.
void log(std::string_view line);

}  // namespace mkt::cli
