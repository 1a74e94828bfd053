#include "partition/ledger/ledger.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "board/problem.h"
#include "board/problem_spelling.h"
#include "support/error.h"

namespace mkt {
namespace {

constexpr std::uint64_t kFormat = 1;

Stretch decode_stretch(const Entry& entry, const Tree& tree) {
  const int unit = tree.find_unit(entry.text("unit"));
  const auto from = Position::parse(entry.text("from"));
  const auto to = Position::parse(entry.text("to"));
  // Positions count below the unit's own root, so an image of its name will not do.
  if (tree.units()[unit].name != entry.text("unit") || !from || !to || *from > *to) {
    throw InputError("a record names no stretch of the tree");
  }
  return {unit, *from, *to};
}

std::string encode_kinds(const KindCounts& kinds) {
  std::vector<std::string> counts;
  counts.reserve(kMagicKinds.size());
  for (const MagicKind kind : kMagicKinds) counts.push_back(std::to_string(kinds[kind]));
  return joined(counts, ",");
}

KindCounts decode_kinds(std::string_view text, std::uint64_t count) {
  const std::vector<std::string_view> counts = split_text(text, ',');
  KindCounts kinds;
  bool is_sound = counts.size() == kMagicKinds.size();
  for (std::size_t i = 0; is_sound && i < counts.size(); ++i) {
    const std::optional<std::uint64_t> number = parse_number(counts[i]);
    is_sound = number && *number <= count - kinds.total();
    kinds[kMagicKinds[i]] = number.value_or(0);
  }
  if (is_sound && kinds.total() == count) return kinds;
  throw InputError("a record's kinds do not add up to its count");
}

}  // namespace

std::string encode_tours(const std::vector<Tour>& tours) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string text;
  for (const Tour& tour : tours) {
    if (!text.empty()) text += ',';
    for (const int number : tour.numbers()) {
      text += kHex.at((number - 1) / 16);
      text += kHex.at((number - 1) % 16);
    }
  }
  return text;
}

/// The value of each hexadecimal digit, and -1 for other bytes. Large journals are mostly these.
constexpr std::array<std::int8_t, 256> kDigitValues = [] {
  std::array<std::int8_t, 256> values{};
  values.fill(-1);
  for (std::int8_t value = 0; value < 16; ++value) {
    values.at("0123456789abcdef"[value]) = values.at("0123456789ABCDEF"[value]) = value;
  }
  return values;
}();

std::vector<Tour> decode_tours(std::string_view text, const Board& board) {
  std::vector<Tour> tours;
  for (const std::string_view grid : split_text(text, ',')) {
    if (std::ssize(grid) / 2 != board.size() || grid.size() % 2 != 0) {
      throw InputError("a record holds a grid of the wrong size");
    }
    std::vector<int> numbers(board.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const std::int8_t high = kDigitValues[static_cast<unsigned char>(grid[2 * i])];
      const std::int8_t low = kDigitValues[static_cast<unsigned char>(grid[2 * i + 1])];
      if (high < 0 || low < 0) throw InputError("a record holds a malformed grid");
      numbers[i] = 16 * high + low + 1;
    }
    tours.emplace_back(board, std::move(numbers));
  }
  return tours;
}

Ledger::Ledger(Problem problem, std::string_view tree)
    : problem_(std::move(problem)), tree_(make_tree(problem_, tree)), header_("problem") {
  header_.add("format", kFormat).add("tree", tree_->name());
  for (const auto& [name, value] : spelling_of(problem_)) header_.add(name, value);
  id_ = header_.checksum();
}

Ledger Ledger::from_header(const Entry& header) {
  if (header.number("format") != kFormat) {
    throw InputError(fmt::format("it has format {}, and this release of mkt reads format {}",
                                 header.number("format"), kFormat));
  }
  Ledger ledger(validated(parse_problem(header.fields())), header.text("tree"));
  if (ledger.header() != header) {
    throw InputError("its problem is unknown to this release of mkt");
  }
  return ledger;
}

Entry Ledger::encode(const Record& record) const {
  Entry entry{std::string(kRecordKind)};
  entry.add("problem", id_)
      .add("unit", tree_->units().at(record.stretch.unit).name)
      .add("from", record.stretch.from.text())
      .add("to", record.stretch.to.text())
      .add("count", record.count)
      .add("nodes", record.nodes)
      .add("dropped", record.dropped_nodes)
      .add_seconds("cpu_us", record.cpu_seconds)
      .add("kernel", record.kernel)
      .add("start", record.start);
  if (record.kinds && record.count > 0) entry.add("kinds", encode_kinds(*record.kinds));
  if (const auto& receipt = record.receipt) {
    entry.add("checker", receipt->checker)
        .add("receipt", receipt->line)
        .add_seconds("checker_us", receipt->cpu_seconds);
  }
  if (record.tours) entry.add("tours", encode_tours(*record.tours));
  return entry;
}

Record Ledger::decode(const Entry& entry) const {
  if (entry.text("problem") != id_) throw InputError("a record is of another problem");
  Record record;
  record.stretch = decode_stretch(entry, *tree_);
  record.count = entry.number("count");
  record.nodes = entry.number("nodes");
  record.dropped_nodes = entry.number("dropped");
  record.cpu_seconds = entry.seconds("cpu_us");
  record.kernel = entry.text("kernel");
  record.start = entry.text("start");
  if (entry.has("kinds")) record.kinds = decode_kinds(entry.text("kinds"), record.count);
  if (entry.has("checker")) {
    record.receipt = {entry.text("checker"), entry.text("receipt"), entry.seconds("checker_us")};
  }
  if (entry.has("tours")) record.tours = decode_tours(entry.text("tours"), problem_.board);
  return record;
}

Entry Ledger::encode_loose(const Tour& tour) const {
  return Entry(std::string(kLooseKind)).add("problem", id_).add("tours", encode_tours({tour}));
}

std::vector<Tour> Ledger::decode_loose(const Entry& entry) const {
  if (entry.text("problem") != id_) throw InputError("a tour is of another problem");
  return decode_tours(entry.text("tours"), problem_.board);
}

}  // namespace mkt
