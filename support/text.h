// Cutting, joining and counting in plain text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mkt {

/// The parts between separators. Empty text has none.
std::vector<std::string_view> split_text(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& items, std::string_view separator);

/// "a, b and c"
std::string in_prose(std::vector<std::string> items);

/// Nothing, unless all the text is one number without a sign.
std::optional<std::uint64_t> parse_number(std::string_view text, int base = 10);

/// Only ASCII letters change.
std::string lower_case(std::string text);

/// Such as "2,240".
std::string with_commas(std::uint64_t count);

/// Such as "1 tour" or "2,240 tours".
std::string count_of(std::uint64_t count, std::string_view one, std::string_view many = {});

}  // namespace mkt
