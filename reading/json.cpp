#include "reading/json.h"

#include <nlohmann/json.hpp>

#include "support/error.h"

namespace mkt {
namespace {

using JsonNode = nlohmann::ordered_json;

void expect(bool holds, const std::string& what) {
  if (!holds) throw InputError("expected " + what + " in JSON");
}

}  // namespace

struct Json::Value {
  JsonNode node;
};

Json::Json(Value value) : value_(std::make_unique<Value>(std::move(value))) {}
Json::Json() : Json(Value{}) {}
Json::Json(bool value) : Json(Value{value}) {}
Json::Json(double value) : Json(Value{value}) {}
Json::Json(std::int64_t value) : Json(Value{value}) {}
Json::Json(std::uint64_t value) : Json(Value{value}) {}
Json::Json(std::string_view value) : Json(Value{std::string(value)}) {}
Json::Json(std::span<const int> numbers)
    : Json(Value{JsonNode::array_t(numbers.begin(), numbers.end())}) {}
Json::Json(const Json& other) : Json(*other.value_) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
  value_.swap(other.value_);
  return *this;
}

Json Json::array() { return Json(Value{JsonNode::array()}); }

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  // An ordered object that grows copies all its members, however deep. Few have more than this.
  constexpr std::size_t kRoom = 32;
  Json result(Value{JsonNode::object()});
  result.value_->node.get_ref<JsonNode::object_t&>().reserve(kRoom);
  for (const auto& [key, value] : members) result.set(key, value);
  return result;
}

Json Json::parse(std::string_view text) {
  try {
    return Json(Value{JsonNode::parse(text)});
  } catch (const JsonNode::exception& error) {
    throw InputError(std::string("not JSON: ") + error.what());
  }
}

Json& Json::set(std::string_view key, Json value) {
  value_->node[std::string(key)] = std::move(value.value_->node);
  return *this;
}

Json& Json::set_all(Json members) {
  for (auto& [key, value] : members.value_->node.get_ref<JsonNode::object_t&>()) {
    value_->node[key] = std::move(value);
  }
  return *this;
}

Json& Json::push(Json value) {
  value_->node.push_back(std::move(value.value_->node));
  return *this;
}

std::string Json::dump() const {
  return value_->node.dump(-1, ' ', false, JsonNode::error_handler_t::replace);
}

std::string Json::pretty() const {
  return value_->node.dump(2, ' ', false, JsonNode::error_handler_t::replace);
}

bool Json::is_null() const { return value_->node.is_null(); }

bool Json::contains(std::string_view key) const { return value_->node.contains(std::string(key)); }

Json Json::at(std::string_view key) const {
  expect(contains(key), "the key '" + std::string(key) + "'");
  return Json(Value{value_->node.at(std::string(key))});
}

std::vector<Json> Json::items() const {
  expect(value_->node.is_array(), "a list");
  std::vector<Json> all;
  for (const JsonNode& item : value_->node) all.push_back(Json(Value{item}));
  return all;
}

bool Json::as_bool() const {
  expect(value_->node.is_boolean(), "true or false");
  return value_->node.get<bool>();
}

std::int64_t Json::as_int() const {
  expect(value_->node.is_number_integer(), "a whole number");
  return value_->node.get<std::int64_t>();
}

double Json::as_double() const {
  expect(value_->node.is_number(), "a number");
  return value_->node.get<double>();
}

std::string Json::as_string() const {
  expect(value_->node.is_string(), "a string");
  return value_->node.get<std::string>();
}

JsonListWriter::JsonListWriter(std::function<void(std::string_view)> write, Json head,
                               std::string_view key)
    : write_(std::move(write)) {
  const std::string text = head.set(key, Json::array()).dump();
  write_(text.substr(0, text.rfind(']')));
}

void JsonListWriter::add(const Json& item) {
  write_((std::exchange(is_empty_, false) ? "\n" : ",\n") + item.dump());
}

void JsonListWriter::finish(const Json& tail) {
  const std::string text = tail.dump();
  write_((text == "{}" ? "\n]" : "\n],") + text.substr(1) + '\n');
}

}  // namespace mkt
