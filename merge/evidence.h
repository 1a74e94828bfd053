// Reads journals. Nothing in them is taken on trust: each tour is verified and looked up in the
// tree, and a record that fails covers nothing. No tour stays in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "merge/claim.h"
#include "merge/survey.h"
#include "partition/ledger/journal.h"
#include "partition/ledger/price_guide.h"

namespace mkt {

/// The sound records of some journals, by unit.
class Evidence {
 public:
  /// Sorting the tours into classes takes room in TMPDIR. Without it there is no survey().
  enum class Classes { kSorted, kIgnored };

  /// The ledger must outlive this, and its claims.
  explicit Evidence(const Ledger& ledger, Classes classes = Classes::kSorted);

  /// Reads what is new in a journal, or in one of its segments. A line that was read before, from a
  /// copy, is passed over.
  void read(const std::filesystem::path& journal);
  void read_segment(const std::filesystem::path& file);
  /// A solution that came from no search of the tree.
  void add_loose(const Tour& tour);

  [[nodiscard]] bool has_read(const Entry& entry) const;
  [[nodiscard]] const std::vector<std::vector<Claim>>& claims() const { return claims_; }
  /// Those of single records.
  [[nodiscard]] const std::vector<std::string>& faults() const { return so_far_.faults; }
  [[nodiscard]] const std::vector<LinePlace>& damaged() const { return so_far_.damaged; }
  [[nodiscard]] const Cost& cost() const { return so_far_.cost; }
  /// Of the records that were searched by the same method as this Searcher::name().
  [[nodiscard]] PriceGuide prices_for(std::string_view kernel) const;

  /// With `use_counts`, --count-only records cover their stretches too.
  [[nodiscard]] Survey survey(bool use_counts) const;

 private:
  struct Segment {
    LinePlace next;
    std::shared_ptr<const ClaimSource> source;
  };

  // These throw InputError for a line that is wrong.
  void add_start(const Entry& entry);
  void add_record(const Entry& entry, const LinePlace& place, const Segment& segment);

  void cover(Survey& survey, bool use_counts) const;
  void weigh(Survey& survey) const;
  [[nodiscard]] Outlook outlook(const Region& part, const Region& gaps) const;

  const Ledger& ledger_;
  /// What single lines add up to.
  Survey so_far_;
  std::vector<std::vector<Claim>> claims_;
  ReceiptBook receipts_{ledger_};
  std::unordered_set<std::uint64_t> lines_read_;
  std::map<std::filesystem::path, Segment> segments_;
  /// By method of search.
  std::map<std::string, PriceGuide, std::less<>> prices_;
  std::string latest_method_;
};

}  // namespace mkt
