#include "reading/damaged_row.h"

#include <algorithm>

#include "reading/table.h"

namespace mkt::reading {
namespace {

using Kind = Token::Kind;

struct Field {
  int cell = kEmptyCell;
  std::string_view text{};
};

std::vector<Field> fields_of(const Row& row, bool at_spaces) {
  const std::span<const Token> tokens = row.listed();
  std::vector<Field> fields(1);
  for (const Token& token : tokens) {
    const bool is_frame =
        token.kind == Kind::kBar && (&token == &tokens.front() || &token == &tokens.back());
    if (token.kind == Kind::kRule || token.kind == Kind::kListEdge || is_frame) continue;
    const std::string_view before = fields.back().text;
    const bool is_apart =
        !before.empty() && (token.divides() || before.end() != token.text.begin());
    if (at_spaces ? is_apart : token.divides()) fields.emplace_back();
    if (token.divides()) continue;
    Field& field = fields.back();
    if (!field.text.empty()) {
      field = {kBadCell, {field.text.begin(), token.text.end()}};
    } else {
      const int mark = token.kind == Kind::kBlank  ? kBlankCell
                       : token.kind == Kind::kDash ? kDashCell
                                                   : kBadCell;
      field = {token.kind == Kind::kNumber ? token.value : mark, token.text};
    }
  }
  return fields;
}

}  // namespace

DamagedRow align(const Row& row, const Row& model, std::span<const int> model_cells) {
  for (const bool at_spaces : {false, true}) {
    const std::vector<Field> pattern = fields_of(model, at_spaces);
    std::vector<Field> fields = fields_of(row, at_spaces);
    // The last row may lack the comma that ends the others.
    if (fields.size() + 1 == pattern.size() && pattern.back().text.empty()) fields.emplace_back();
    const auto holds = [](const Field& field, int cell) { return field.cell == cell; };
    const std::size_t first =
        std::search(pattern.begin(), pattern.end(), model_cells.begin(), model_cells.end(), holds) -
        pattern.begin();
    if (first == pattern.size() || fields.size() != pattern.size()) continue;

    DamagedRow damaged;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (i < first || i >= first + model_cells.size()) {
        if (is_number(fields[i].cell) != is_number(pattern[i].cell)) return {};
        continue;
      }
      damaged.cells.push_back(fields[i].cell);
      if (fields[i].cell == kBadCell) damaged.bad.emplace_back(fields[i].text);
    }
    return damaged;
  }
  return {};
}

}  // namespace mkt::reading
