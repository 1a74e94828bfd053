// The catalogue as one HTML page that needs nothing else. Its sources are in page/.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/catalogue.h"
#include "catalogue/families.h"
#include "catalogue/listing.h"

namespace mkt {

inline constexpr std::size_t kMaxToursOnPage = 10'000;

class Page {
 public:
  /// The page gives the magic sums of this board, or else of its first tour's.
  explicit Page(const Board& board);
  Page() = default;

  /// Tours past kMaxToursOnPage are only counted, and the page says so.
  void add(const Listing& listing);

  /// Both are plain text. Each line of the remark is a paragraph under the title, and the first
  /// stands out.
  [[nodiscard]] std::string html(std::string_view title, std::string_view remark) const;

 private:
  std::size_t count_ = 0;
  std::string sums_;
  std::string tours_;
  Families families_;
};

/// A run's remark: a paragraph to a line, the main result first. It says only what follows from a
/// theorem of theory.h, or from these counts; and that a tour does not exist only if `complete`.
/// `checkers` are as in CatalogueOptions.
std::string result_in_words(const Problem& problem, const ClassCounts& counts, bool complete,
                            const std::vector<std::string>& checkers = {});

}  // namespace mkt
