// One line of a run directory: CHECKSUM, KIND and KEY=VALUE fields, with tabs between them.
// The checksum is the XXH64 of all that follows the first tab, as 16 hexadecimal digits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/text.h"

namespace mkt {

class Entry {
 public:
  using Field = std::pair<std::string, std::string>;

  explicit Entry(std::string kind) : kind_(std::move(kind)) {}
  /// Nothing, if the line is damaged. It comes without its line break.
  static std::optional<Entry> parse(std::string_view line);

  /// The value may hold any text.
  Entry& add(std::string key, std::string value);
  Entry& add(std::string key, std::uint64_t value);
  /// The field holds whole microseconds.
  Entry& add_seconds(std::string key, double seconds);

  [[nodiscard]] const std::string& kind() const { return kind_; }
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  [[nodiscard]] bool has(std::string_view key) const;
  /// These throw InputError for a field that is missing or malformed.
  [[nodiscard]] const std::string& text(std::string_view key) const;
  [[nodiscard]] std::uint64_t number(std::string_view key) const;
  [[nodiscard]] double seconds(std::string_view key) const {
    return static_cast<double>(number(key)) / 1e6;
  }

  /// With its checksum, without a line break.
  [[nodiscard]] std::string line() const;
  [[nodiscard]] std::string checksum() const;

  friend bool operator==(const Entry&, const Entry&) = default;

 private:
  [[nodiscard]] std::string body() const;

  std::string kind_;
  std::vector<Field> fields_;
};

inline constexpr std::size_t kChecksumDigits = 16;

/// XXH64 with seed 0.
std::uint64_t hash_text(std::string_view text);

}  // namespace mkt
