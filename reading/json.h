// All JSON is written through this file. nlohmann-json does the work, but takes seconds to compile
// in every file that includes it, so only json.cpp does.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mkt {

/// Objects keep their keys in the order of insertion.
class Json {
 public:
  /// null
  Json();
  Json(bool value);
  Json(double value);
  Json(std::int64_t value);
  Json(std::uint64_t value);
  Json(std::string_view value);
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}
  Json(std::span<const int> numbers);
  Json(const std::vector<int>& numbers) : Json(std::span(numbers)) {}
  template <std::signed_integral T>
  Json(T value) : Json(static_cast<std::int64_t>(value)) {}
  template <std::unsigned_integral T>
  Json(T value) : Json(static_cast<std::uint64_t>(value)) {}
  template <typename T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}
  template <typename T>
  Json(const std::vector<T>& values) : Json(array()) {
    for (const T& value : values) push(value);
  }

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  static Json array();
  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
  /// Throws InputError.
  static Json parse(std::string_view text);

  /// Adds or replaces a member of an object.
  Json& set(std::string_view key, Json value);
  /// The same for each member of another object.
  Json& set_all(Json members);
  /// Appends to an array.
  Json& push(Json value);

  /// On one line, or indented. Bytes that are not UTF-8 become U+FFFD.
  [[nodiscard]] std::string dump() const;
  [[nodiscard]] std::string pretty() const;

  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool contains(std::string_view key) const;

  // These throw InputError when the member is missing, or the value is of another type.

  [[nodiscard]] Json at(std::string_view key) const;
  [[nodiscard]] std::vector<Json> items() const;
  [[nodiscard]] bool as_bool() const;
  [[nodiscard]] std::int64_t as_int() const;
  [[nodiscard]] double as_double() const;
  [[nodiscard]] std::string as_string() const;

 private:
  struct Value;
  explicit Json(Value value);

  std::unique_ptr<Value> value_;
};

/// Writes an object that holds a list too long for the memory, with an item on each line.
class JsonListWriter {
 public:
  /// The members of `head` come first, and then the list, named `key`.
  JsonListWriter(std::function<void(std::string_view)> write, Json head, std::string_view key);

  void add(const Json& item);
  /// The members of `tail` come last.
  void finish(const Json& tail = Json::object());

 private:
  std::function<void(std::string_view)> write_;
  bool is_empty_ = true;
};

}  // namespace mkt
