#include "partition/ledger/entry.h"

#include <fmt/core.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cmath>

#include "support/error.h"

namespace mkt {
namespace {

std::string checksum_of(std::string_view body) { return fmt::format("{:016x}", hash_text(body)); }

/// Control characters and '%' become %XX.
void append_escaped(std::string& out, std::string_view value) {
  const auto is_special = [](unsigned char byte) { return byte < ' ' || byte == '%'; };
  while (true) {
    const std::size_t plain = std::ranges::find_if(value, is_special) - value.begin();
    out += value.substr(0, plain);
    if (plain == value.size()) return;
    out += fmt::format("%{:02x}", static_cast<unsigned char>(value[plain]));
    value.remove_prefix(plain + 1);
  }
}

std::optional<std::string> unescaped(std::string_view value) {
  std::string out;
  for (std::size_t mark = value.find('%'); mark != std::string_view::npos; mark = value.find('%')) {
    const auto byte = parse_number(value.substr(mark + 1, 2), 16);
    if (!byte || mark + 3 > value.size()) return std::nullopt;
    out += value.substr(0, mark);
    out += static_cast<char>(*byte);
    value.remove_prefix(mark + 3);
  }
  return out += value;
}

}  // namespace

std::optional<Entry> Entry::parse(std::string_view line) {
  if (line.size() <= kChecksumDigits + 1 || line[kChecksumDigits] != '\t') return std::nullopt;
  const std::string_view body = line.substr(kChecksumDigits + 1);
  if (line.substr(0, kChecksumDigits) != checksum_of(body)) return std::nullopt;

  const std::vector<std::string_view> parts = split_text(body, '\t');
  Entry entry{std::string(parts.front())};
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const std::size_t equals = parts[i].find('=');
    if (equals == std::string_view::npos) return std::nullopt;
    std::optional<std::string> value = unescaped(parts[i].substr(equals + 1));
    if (!value) return std::nullopt;
    entry.add(std::string(parts[i].substr(0, equals)), std::move(*value));
  }
  return entry;
}

Entry& Entry::add(std::string key, std::string value) {
  fields_.emplace_back(std::move(key), std::move(value));
  return *this;
}

Entry& Entry::add(std::string key, std::uint64_t value) {
  return add(std::move(key), std::to_string(value));
}

Entry& Entry::add_seconds(std::string key, double seconds) {
  return add(std::move(key), static_cast<std::uint64_t>(std::llround(seconds * 1e6)));
}

bool Entry::has(std::string_view key) const {
  return std::any_of(fields_.begin(), fields_.end(),
                     [&](const Field& field) { return field.first == key; });
}

const std::string& Entry::text(std::string_view key) const {
  for (const auto& [name, value] : fields_) {
    if (name == key) return value;
  }
  throw InputError(fmt::format("a '{}' line has no field '{}'", kind_, key));
}

std::uint64_t Entry::number(std::string_view key) const {
  if (const auto value = parse_number(text(key))) return *value;
  throw InputError(fmt::format("the field '{}' of a '{}' line is no number", key, kind_));
}

std::string Entry::body() const {
  std::string out = kind_;
  for (const auto& [key, value] : fields_) {
    out += '\t';
    out += key;
    out += '=';
    append_escaped(out, value);
  }
  return out;
}

std::string Entry::line() const {
  const std::string rest = body();
  return checksum_of(rest) + '\t' + rest;
}

std::string Entry::checksum() const { return checksum_of(body()); }

std::uint64_t hash_text(std::string_view text) { return XXH64(text.data(), text.size(), 0); }

}  // namespace mkt
