// The reader is a pipeline, with a file in reading/ for each stage: decode the bytes, flatten
// markup, split rows into tokens, then let the decoders say what the rows hold.
#include "reading/parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>
#include <utility>

#include "reading/decoders.h"
#include "reading/margins.h"

namespace mkt {
namespace reading {
namespace {

/// A row's text without the marks of a comment or a spreadsheet. Keys of JSON are no title.
std::string title_from(std::string_view text) {
  if (text.find("\":") != std::string_view::npos && text.find('#') > text.find('"')) return {};
  std::string title =
      printable(text.substr(std::min(text.find_first_not_of("#| \t,;"), text.size())));
  title.erase(title.find_last_not_of("| ,;") + 1);
  const bool is_quoted =
      title.size() > 1 && title.front() == '"' && title.find('"', 1) == title.size() - 1;
  return is_quoted ? title.substr(1, title.size() - 2) : title;
}

/// Numbers in a line of text are part of it, but blanks show the row of a board.
bool is_bare_row(const Row& row) {
  return row.words.empty() ? !row.marks.empty() && !are_labels(row.marks)
                           : std::ranges::count(row.marks, kBlankCell) > 1;
}

/// Such as "do 1 | re 30 | mi 47 | fa 52".
bool is_mostly_numbers(const Row& row) {
  const auto numbers = std::ranges::count(row.tokens, Token::Kind::kNumber, &Token::kind);
  return numbers > kLeastSide &&
         numbers >= std::ranges::count(row.tokens, Token::Kind::kWord, &Token::kind);
}

/// Rows of numbers that no decoder understood.
class Passage {
 public:
  void add(const Row& row) {
    if (first_line_ == 0) first_line_ = row.line;
    last_line_ = row.line;
    bare_cells_ += is_bare_row(row) ? row.marks.size() : 0;
    for (const int number : bare_numbers(row, 0)) {
      ++numbers_;
      if (met_.has(number) || number < 1) continue;
      rises_ += met_.has(number - 1) ? 1 : 0;
      falls_ += met_.has(number + 1) ? 1 : 0;
      met_.add({&number, 1});
    }
  }

  [[nodiscard]] std::optional<Remark> remark() const {
    // In any layout of a tour, the next number stands before about as often as after.
    const bool is_like_a_tour =
        std::min(rises_, falls_) >= std::max<std::size_t>(kLeastSide, numbers_ / 12);
    // Up to three numbers are a size, a date or a page number.
    if (!is_like_a_tour && bare_cells_ <= kLeastSide) return {};
    const std::string numbers = last_line_ > first_line_
                                    ? fmt::format("the numbers up to line {}", last_line_)
                                    : "the numbers";
    if (!is_like_a_tour) {
      return Remark{Remark::Kind::kPassedOver, first_line_,
                    numbers + " are not understood as a tour, and were passed over"};
    }
    return unreadable(first_line_,
                      numbers +
                          " are not understood: they look like a tour, but are one "
                          "in no layout. To have the faults named, write a rank on each line");
  }

 private:
  long first_line_ = 0;
  long last_line_ = 0;
  std::size_t bare_cells_ = 0;
  std::size_t numbers_ = 0;
  NumbersMet met_;
  /// How often the number before, or after, had been met already.
  std::size_t rises_ = 0;
  std::size_t falls_ = 0;
};

/// Gives the findings their titles, and tells of the rows between them.
class Reader {
 public:
  Reader(Rows& rows, const std::function<void(Part)>& take) : rows_(rows), take_(take) {}

  /// Returns whether any part may be a tour.
  bool run() {
    std::string words;
    long alike = 0;
    for (const Row* row = rows_.peek(); row != nullptr; row = rows_.peek()) {
      // Deep in a table that is no tour, trying every decoder from each row would take too long.
      constexpr int kLongTable = 20;
      alike = row->after_gap || row->tokens.empty() || row->words != words ? 0 : alike + 1;
      words = row->words;
      std::optional<Finding> chosen = decode({&rows_}, alike >= kLongTable);
      const int length = chosen ? chosen->length : 1;
      if (chosen) {
        for (Part& part : parts_of(std::move(*chosen), row->line, {})) give(std::move(part));
        title_.clear();
        alike = 0;
      } else if (row->tokens.size() >= kMaxTokens) {
        give(unreadable(row->line,
                        fmt::format("a row of more than {} items is past the limit", kMaxTokens)));
      } else {
        pass_over(*row);
      }
      rows_.drop(length);
    }
    // The tour of 1x1 is too short for the other rules: a 1, and otherwise only text.
    if (!has_part_ && rows_with_cells_ == 1 && line_of_one_ > 0)
      give(FoundGrid{{1, 1, {1}}, line_of_one_});
    end_passage();
    return has_part_;
  }

 private:
  void give(Part part) {
    end_passage();
    has_part_ = true;
    if (auto* found = std::get_if<FoundGrid>(&part)) found->title = title_from(title_);
    take_(std::move(part));
  }

  void pass_over(const Row& row) {
    constexpr int kMostHeadings = 10;
    if (row.is_dotted_line() && row.words.empty()) return;
    rows_with_cells_ += row.marks.empty() ? 0 : 1;
    const bool is_one = row.words.empty() && row.marks == std::vector{1} &&
                        std::ranges::count_if(row.tokens, &Token::has_value) == 1;
    if (is_one) line_of_one_ = row.line;
    const bool is_text = !is_bare_row(row) && (!row.words.empty() || row.text == "#");
    if (is_bare_row(row) || (is_text && is_mostly_numbers(row))) {
      passage_.add(row);
    } else if (is_text) {
      end_passage();
    }
    if (is_text) {
      if (!has_part_ && !title_from(title_).empty() && ++headings_ <= kMostHeadings) {
        take_(Remark{Remark::Kind::kHeading, title_line_, title_from(title_)});
      }
      title_ = row.text;
      title_line_ = row.line;
    }
  }

  void end_passage() {
    if (const auto remark = std::exchange(passage_, {}).remark()) take_(*remark);
  }

  Rows& rows_;
  const std::function<void(Part)>& take_;
  bool has_part_ = false;
  std::string title_;
  long title_line_ = 0;
  long headings_ = 0;
  Passage passage_;
  long rows_with_cells_ = 0;
  long line_of_one_ = 0;
};

}  // namespace
}  // namespace reading

void read_parts(std::istream& bytes, const ReadOptions& options,
                const std::function<void(Part)>& take) {
  reading::Text text(bytes, options);
  reading::Rows rows(text);
  if (reading::Reader(rows, take).run() || !rows.rewind_without_comments()) return;
  // With nothing else in the file, "#" may be a prefix on each line of a grid.
  reading::Reader(rows, [&](Part part) {
    if (std::holds_alternative<FoundGrid>(part)) take(std::move(part));
  }).run();
}

void with_file(const std::string& path, const ReadOptions& options,
               const std::function<void(std::istream&)>& read) {
  try {
    std::error_code unknown;
    const auto size = std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, unknown);
    if (!unknown) reading::check_size(size, options.most_bytes);
    std::ifstream file;
    if (path != "-") file.open(path, std::ios::binary);
    if (!file) throw UnreadableFile(std::generic_category().message(errno));
    read(path == "-" ? std::cin : file);
  } catch (const UnreadableFile& error) {
    throw UnreadableFile(fmt::format("{}: {}", name_of_file(path), error.what()));
  }
}

void refuse(long line, const std::string& message) {
  throw InputError(fmt::format("line {}: {}", line, message));
}

void require_searchable(const FoundGrid& found) {
  if (!found.bad_cells.empty()) {
    refuse(found.line, "this grid has unreadable cells: " + found.bad_cells.front());
  }
  if (found.grid.size() > kMaxCells) {
    refuse(found.line, fmt::format("a board of {} has more than {} cells, the limit",
                                   found.grid.shape(), kMaxCells));
  }
}

std::string name_of_file(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace mkt
