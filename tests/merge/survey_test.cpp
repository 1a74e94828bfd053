#include <gmock/gmock.h>

#include "merge/comparison.h"
#include "merge/evidence.h"
#include "runner/audit_plan.h"
#include "tests/partition/samples.h"
#include "tests/support/temp_dir.h"

namespace mkt::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Prunes by a false belief that a mirror does not change: no tour has both ends in corners.
class UnsoundSearcher final : public Searcher {
 public:
  explicit UnsoundSearcher(std::unique_ptr<Searcher> sound) : sound_(std::move(sound)) {}

  BatchResult search(std::span<const Prefix> prefixes, std::uint64_t node_budget) override {
    BatchResult batch = sound_->search(prefixes, node_budget);
    const Board board(5, 5);
    const auto is_corner = [&](Cell cell) { return board.knight_moves(cell).size() == 2; };
    for (std::size_t i = 0; i < batch.finished.size(); ++i) {
      if (is_corner(prefixes[i].low[0]) && is_corner(prefixes[i].high[0])) batch.finished[i] = {};
    }
    return batch;
  }

  [[nodiscard]] std::string name() const override { return "unsound"; }

 private:
  std::unique_ptr<Searcher> sound_;
};

class SurveyTest : public testing::Test {
 protected:
  [[nodiscard]] std::vector<Record> search(std::unique_ptr<Searcher> searcher) const {
    return search_all(ledger_.tree(), whole_tree(ledger_.tree()), std::move(searcher));
  }

  [[nodiscard]] Evidence evidence_of(const std::vector<Record>& records) const {
    NewFile segment(new_segment_path(folder_.path()));
    for (const Record& record : records) segment.append(ledger_.encode(record));
    Evidence evidence(ledger_);
    evidence.read_segment(segment.path());
    return evidence;
  }

  [[nodiscard]] Survey survey() const { return evidence_of(records_).survey(true); }

  Record& record_with_tours() {
    return *std::ranges::find_if(records_, [](const Record& one) { return one.count > 1; });
  }
  std::vector<Tour>& its_tours() {
    std::optional<std::vector<Tour>>& tours = record_with_tours().tours;
    return tours ? *tours : tours.emplace();
  }

  void expect_fault(const char* cause) const {
    const Survey result = survey();
    EXPECT_THAT(result.faults, ElementsAre(HasSubstr(cause)));
    EXPECT_FALSE(result.complete());
  }

  const TempDir folder_;
  const Problem problem_{.board = Board(5, 5), .sums = kNoSums};
  const Ledger ledger_{problem_};
  std::vector<Record> records_ = search(make_searcher(problem_));
};

TEST_F(SurveyTest, RepeatedWorkRaisesOnlyTheCost) {
  records_.pop_back();
  const Survey once = survey();
  records_.push_back(records_.front());
  records_.back().start = "another";
  const Survey twice = survey();
  EXPECT_FALSE(twice.complete());
  EXPECT_EQ(twice.whole.covered, once.whole.covered);
  EXPECT_EQ(twice.numbered, once.numbered);
  EXPECT_EQ(twice.repeats, 1U);
  EXPECT_GT(twice.cost.nodes, once.cost.nodes);
}

TEST_F(SurveyTest, ReadsOnWhileAWriterIsInTheMiddleOfALine) {
  std::string bytes;
  for (const Record& record : records_) bytes += ledger_.encode(record).line() + '\n';
  Evidence evidence(ledger_);
  for (const std::size_t size : {bytes.size() / 3, bytes.size() - 1, bytes.size()}) {
    evidence.read_segment(folder_.write("growing.journal", bytes.substr(0, size)));
  }
  const Survey result = evidence.survey(true);
  EXPECT_TRUE(result.complete());
  EXPECT_EQ(result.records, records_.size());
  EXPECT_EQ(result.counts, survey().counts);
  EXPECT_THAT(result.damaged, IsEmpty());
}

TEST_F(SurveyTest, TheNodesOfOneKernelDoNotPriceThoseOfAnother) {
  std::vector<Record> mixed;
  for (const Record& record : records_) {
    for (const Stretch& part : split(ledger_.tree(), record.stretch)) {
      const bool is_slow = mixed.size() % 2 == 1;
      mixed.push_back({.stretch = part,
                       .nodes = is_slow ? 100U : 10'000U,
                       .cpu_seconds = 1,
                       .kernel = is_slow ? "slow/avx2" : "quick/avx2"});
    }
  }
  const Evidence evidence = evidence_of(mixed);
  const UnitShares all = unit_shares(ledger_.tree(), whole_tree(ledger_.tree()));
  const auto price_by = [&](const char* kernel) {
    return evidence.prices_for(kernel).outlook(all, all).left;
  };
  const Price slow = price_by("slow/avx512").value_or(Price{});
  const Price quick = price_by("quick/avx512").value_or(Price{});
  EXPECT_NEAR(slow.nodes / slow.cpu_seconds, 100, 1e-6);
  EXPECT_NEAR(quick.nodes / quick.cpu_seconds, 10'000, 1e-6);
  EXPECT_FALSE(price_by("reference"));
}

TEST_F(SurveyTest, UnitsThatAnotherKernelFinishedCountAsCovered) {
  std::vector<Record> mixed;
  const int units = static_cast<int>(ledger_.tree().units().size());
  for (int unit = 0; unit < units; ++unit) {
    if (unit % 4 == 3) continue;
    const bool is_slow = unit % 4 == 0;
    mixed.push_back({.stretch = {unit},
                     .nodes = is_slow ? 100U : 10'000U,
                     .cpu_seconds = 1,
                     .kernel = is_slow ? "slow/avx2" : "quick/avx2"});
  }
  EXPECT_NEAR(evidence_of(mixed).survey(true).whole.covered.value_or(0), 0.75, 0.05);
}

TEST_F(SurveyTest, RefusesAGridThatIsNoTour) {
  std::vector<int> numbers = its_tours().front().numbers();
  std::swap(numbers[1], numbers[2]);
  its_tours().front() = Tour(problem_.board, numbers);
  expect_fault("not a knight's move");
  EXPECT_FALSE(survey().gaps.empty());
}

TEST_F(SurveyTest, RefusesATourFromElsewhere) {
  its_tours().front() = Symmetry{.flips_rows = true}.apply(its_tours().front());
  expect_fault("outside its record's stretch");
}

TEST_F(SurveyTest, RefusesATourListedTwice) {
  its_tours().front() = its_tours().back();
  expect_fault("twice");
}

TEST_F(SurveyTest, RefusesAWrongCount) {
  its_tours().pop_back();
  expect_fault("but lists");
}

TEST_F(SurveyTest, MissesTheImageOfATourInASymmetricUnit) {
  // Its ends lie on a long diagonal, so the mirror image of each of its tours is in it too.
  Record& record = records_.at(ledger_.tree().find_unit("a5-c3"));
  if (record.tours) record.tours->pop_back();
  --record.count;
  expect_fault("an image is missing");
}

TEST_F(SurveyTest, AnUnsoundRulePassesTheMirrorButNotTheOtherWays) {
  const auto unsound = [&](std::unique_ptr<Searcher> sound) {
    return evidence_of(search(std::make_unique<UnsoundSearcher>(std::move(sound))));
  };
  const Evidence run = unsound(make_searcher(problem_));
  const Evidence mirrored = unsound(make_audit_searcher(problem_, kMirroredWay, {}));
  EXPECT_THAT(compare(run.claims(), mirrored.claims()).mismatches, IsEmpty());

  const Evidence reference = evidence_of(search(make_audit_searcher(problem_, kReferenceWay, {})));
  EXPECT_THAT(compare(run.claims(), reference.claims()).mismatches, Not(IsEmpty()));
}

TEST_F(SurveyTest, ACountIsComparedOnlyWhenSearchedAgainInFull) {
  Record record = record_with_tours();
  record.tours.reset();
  const Stretch part = split(ledger_.tree(), record.stretch).front();
  const Evidence audit =
      evidence_of(search_all(ledger_.tree(), Region({part}), make_searcher(problem_)));
  EXPECT_TRUE(compare(evidence_of({record}).claims(), audit.claims()).compared.empty());
  EXPECT_EQ(compare(evidence_of({record}).claims(), evidence_of(records_).claims()).tours,
            record.count);
}

}  // namespace
}  // namespace mkt::test
