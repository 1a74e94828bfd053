#include "runner/certifier.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "enumerator/prover.h"
#include "partition/schedule/pace.h"
#include "support/error.h"

namespace mkt {
namespace {

/// About 100,000 records: so many that starting a checker costs little beside them.
constexpr std::size_t kMostWaitingBytes = std::size_t{8} << 20;
constexpr std::size_t kBytesOfAWrite = std::size_t{1} << 16;
/// A job with so many tours ends early, to keep its record small.
constexpr std::uint64_t kMostCertifiedTours = 2000;

std::optional<Tour> printed_tour(std::string_view line, const Board& board) {
  std::vector<int> numbers;
  for (const std::string_view word : split_text(line, ' ')) {
    const std::optional<std::uint64_t> number = parse_number(word);
    if (!number || *number < 1 || std::cmp_greater(*number, board.size())) return std::nullopt;
    numbers.push_back(static_cast<int>(*number));
  }
  if (std::ssize(numbers) != board.size()) return std::nullopt;
  return Tour(board, std::move(numbers));
}

/// Takes one job's proofs from the prover to a checker.
class Delivery {
 public:
  /// The range begins empty. `heed` is called often, even inside a prefix that takes minutes.
  Delivery(const Checker& checker, int first_prefix, std::function<void()> heed)
      : checker_(checker), range_{first_prefix, first_prefix}, heed_(std::move(heed)) {
    // A string that grew to this size would for a moment take twice as much.
    waiting_.reserve(kMostWaitingBytes + 4 * kBytesOfAWrite);
  }

  [[nodiscard]] ProofRange range() const { return range_; }
  /// Once a checker reads, the range is fixed.
  [[nodiscard]] bool can_extend() const { return !process_; }
  void extend_to(int end) { range_.end = end; }

  void add(std::span<const std::uint8_t> bytes) {
    waiting_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (waiting_.size() < (process_ ? kBytesOfAWrite : kMostWaitingBytes)) return;
    heed_();
    if (pass_on()) return;
    throw CheckerTrouble("the checker ended before it had read the proof: " +
                         checkers_words(checker_.await_acceptance(*process_, range_)));
  }

  ChildProcess::Ending finish() {
    pass_on();
    return checker_.await_acceptance(*process_, range_);
  }

 private:
  /// False if the checker has ended.
  bool pass_on() {
    if (!process_) process_ = checker_.start(range_, heed_);
    const bool is_reading = process_->write(waiting_);
    waiting_.clear();
    return is_reading;
  }

  const Checker& checker_;
  ProofRange range_;
  std::function<void()> heed_;
  std::string waiting_;
  std::unique_ptr<ChildProcess> process_;
};

}  // namespace

Certifier::Certifier(const Ledger& ledger, std::shared_ptr<const ProofList> list,
                     const Checker& checker, const std::string& isa)
    : ledger_(ledger),
      list_(std::move(list)),
      checker_(checker),
      isa_(isa),
      prover_name_(Prover::name(isa)) {}

Record Certifier::work(const StretchJob& job, const std::function<bool()>& recalled) try {
  const double began = thread_seconds();
  const double deadline = wall_seconds() + job.seconds;
  Record record{.stretch = job.stretch,
                .tours = std::vector<Tour>(),
                .kernel = prover_name_,
                .receipt = Receipt{checker_.name()}};
  const ProofRange wanted = list_->range_of(job.stretch);
  if (wanted.empty()) return record;

  // A recall waits for the end of a prefix. But a pool that is dismissed throws from `recalled`.
  Delivery delivery(checker_, wanted.begin, [&recalled] { recalled(); });
  // A prover's buffers only grow, so none outlives its job.
  Prover prover(ledger_.problem(), isa_,
                [&](std::span<const std::uint8_t> bytes) { delivery.add(bytes); });
  std::uint64_t tours = 0;
  for (int next = wanted.begin; next < wanted.end;) {
    delivery.extend_to(list_->end_of_group(next));
    for (; next < delivery.range().end; ++next) {
      const Prover::Proved proved = prover.prove(list_->prefix(next));
      record.nodes += proved.nodes;
      tours += proved.tours;
    }
    const bool must_end = !delivery.can_extend() || tours >= kMostCertifiedTours || recalled() ||
                          wall_seconds() >= deadline;
    if (must_end) break;
  }
  const ProofRange done = delivery.range();
  if (done.end < wanted.end) record.stretch.to = list_->start(done.end);
  take_verdict(delivery.finish(), done, record);
  record.cpu_seconds = thread_seconds() - began;
  return record;
} catch (const ChildProcess::Frozen&) {
  // Nothing is finished, so the whole stretch is given out again.
  return {.stretch = {job.stretch.unit, job.stretch.from, job.stretch.from},
          .tours = std::vector<Tour>(),
          .kernel = prover_name_};
} catch (const ChildProcess::TooMuchOutput&) {
  throw InputError(
      fmt::format("a prefix has too many tours to certify: the checker printed over {} MB, which "
                  "no record can hold. Leave out --certify, or pipe mkt prove into the checker",
                  ChildProcess::kMostOutputMegabytes));
}

void Certifier::take_verdict(const ChildProcess::Ending& verdict, ProofRange range,
                             Record& record) const {
  std::vector<Tour> tours;
  std::string_view receipt;
  for (const std::string_view line : split_text(verdict.output, '\n')) {
    if (auto tour = printed_tour(line, ledger_.problem().board)) tours.push_back(std::move(*tour));
    if (line.starts_with("checked ")) receipt = line;
  }
  const std::optional<ReceiptCounts> counts = list_->read_receipt(receipt, range);
  if (!counts || counts->tours != tours.size()) {
    throw CheckerTrouble(
        fmt::format("the checker gave no receipt for prefixes {} and the tours that it printed: {}",
                    range.text(), checkers_words(verdict)));
  }
  record.count = tours.size();
  record.tours = std::move(tours);
  record.receipt = {checker_.name(), std::string(receipt), verdict.cpu_seconds};
}

}  // namespace mkt
