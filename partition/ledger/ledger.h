// A problem with its tree: what gives the lines of a journal their meaning.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/magic_kind.h"
#include "board/problem.h"
#include "board/tour.h"
#include "partition/ledger/entry.h"
#include "partition/ledger/stretch.h"
#include "partition/ledger/tree.h"

namespace mkt {

/// A checker accepted a proof of the record's stretch, and printed the record's tours.
struct Receipt {
  /// Such as "mkt-check sha256 93b2...". Receipts add up only under one checker.
  std::string checker{};
  /// The line that it ended with. Empty if the stretch holds no prefix, and so needs no proof.
  std::string line{};
  double cpu_seconds = 0;
};

/// Exactly this stretch is finished, with these tours, at this cost, by this kernel.
struct Record {
  Stretch stretch{};
  std::uint64_t count = 0;
  /// Nothing under --count-only.
  std::optional<std::vector<Tour>> tours{};
  std::uint64_t nodes = 0;
  /// Those of `nodes` that were spent on prefixes which overran their budget and were split.
  std::uint64_t dropped_nodes = 0;
  double cpu_seconds = 0;
  std::string kernel{};
  /// The id of the start that made the record.
  std::string start{};
  /// Under --count-only, the count by kind. Release 0.1.0 did not record it.
  std::optional<KindCounts> kinds{};
  /// Under --certify. `cpu_seconds` is then the prover's alone.
  std::optional<Receipt> receipt{};

  /// With the checker's.
  [[nodiscard]] double all_cpu_seconds() const {
    return cpu_seconds + (receipt ? receipt->cpu_seconds : 0);
  }
  /// The nodes that were not dropped.
  [[nodiscard]] std::uint64_t kept_nodes() const { return nodes - std::min(nodes, dropped_nodes); }
};

/// Each tour is its grid in reading order, with two hexadecimal digits for each number less 1.
std::string encode_tours(const std::vector<Tour>& tours);
/// Throws InputError.
std::vector<Tour> decode_tours(std::string_view text, const Board& board);

class Ledger {
 public:
  static constexpr std::string_view kRecordKind = "done";
  static constexpr std::string_view kLooseKind = "loose";

  /// With the oldest tree.
  explicit Ledger(const Problem& problem) : Ledger(problem, tree_names(problem).front()) {}
  /// Throws InputError for a tree that is not among tree_names().
  Ledger(Problem problem, std::string_view tree);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const Tree& tree() const { return *tree_; }
  /// The format's version, the tree's and the problem, as a "problem" line.
  [[nodiscard]] const Entry& header() const { return header_; }
  /// The header's checksum. Every other line carries it.
  [[nodiscard]] const std::string& id() const { return id_; }

  /// With the tree that it names. Throws InputError for a header that this release cannot write
  /// again exactly.
  static Ledger from_header(const Entry& header);

  [[nodiscard]] Entry encode(const Record& record) const;
  /// Throws InputError for a line that is malformed, or of another problem.
  [[nodiscard]] Record decode(const Entry& entry) const;

  /// The same for a tour that came from a file, and covers nothing.
  [[nodiscard]] Entry encode_loose(const Tour& tour) const;
  [[nodiscard]] std::vector<Tour> decode_loose(const Entry& entry) const;

 private:
  Problem problem_;
  std::shared_ptr<const Tree> tree_;
  Entry header_;
  std::string id_;
};

}  // namespace mkt
