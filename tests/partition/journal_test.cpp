#include <gmock/gmock.h>

#include <filesystem>

#include "partition/ledger/run_directory.h"
#include "support/error.h"
#include "tests/partition/samples.h"
#include "tests/support/temp_dir.h"

namespace mkt::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

struct Reading {
  std::vector<std::uint64_t> numbers;
  std::size_t damaged = 0;
};

Reading read_numbers(std::string_view bytes) {
  const TempDir folder;
  Reading reading;
  const auto note = [&](const Entry& entry, const LinePlace&) {
    reading.numbers.push_back(entry.number("n"));
  };
  reading.damaged = read_entries(folder.write("segment", bytes), note).size();
  return reading;
}

std::string line(std::uint64_t number) { return Entry("done").add("n", number).line() + '\n'; }

TEST(Entry, CarriesAnyText) {
  const Entry entry = Entry("start").add("command", "a\tb\n100% = é").add("empty", "");
  EXPECT_EQ(entry.line().find('\n'), std::string::npos);
  EXPECT_EQ(Entry::parse(entry.line()), entry);
}

TEST(Journal, AnyDamagedByteCostsOnlyItsOwnLine) {
  for (std::size_t i = 0; i < line(2).size(); ++i) {
    for (const char damage : {'\0', '\n', '\t', '~'}) {
      std::string middle = line(2);
      if (std::exchange(middle[i], damage) == damage) continue;
      const Reading reading = read_numbers(line(1) + middle + line(3));
      ASSERT_THAT(reading.numbers, ElementsAre(1, 3)) << i;
      ASSERT_GE(reading.damaged, 1U) << i;
    }
  }
}

TEST(Journal, ATornTailIsDroppedQuietly) {
  for (std::size_t kept = 0; kept + 1 < line(2).size(); ++kept) {
    const Reading reading = read_numbers(line(1) + line(2).substr(0, kept));
    ASSERT_THAT(reading.numbers, ElementsAre(1));
    ASSERT_EQ(reading.damaged, 0U);
  }
}

// These lines were written by format 1, which every later release must read.
TEST(Ledger, ReadsFormatOne) {
  const auto header =
      Entry::parse("edf2450f6215958b\tproblem\tformat=1\ttree=ends1\tboard=8x8\tsums=ranks,files");
  const auto done = Entry::parse(
      "29ada7aa4778e21a\tdone\tproblem=edf2450f6215958b\tunit=a8-f4\tfrom=0.06330004000114\t"
      "to=0.0633000400407\tcount=0\tnodes=1537462\tdropped=4287\tcpu_us=739719\t"
      "kernel=reference\tstart=7e040233\ttours=");
  if (!header || !done) FAIL() << "a checksum fails";
  const Ledger ledger = Ledger::from_header(*header);
  EXPECT_EQ(ledger.problem(), Problem{});
  const Record record = ledger.decode(*done);
  EXPECT_EQ(record.stretch.to, at("0.0633000400407"));
  EXPECT_EQ(record.nodes, 1537462U);
  EXPECT_EQ(ledger.encode(record), *done);
  EXPECT_THROW((void)Ledger({.closed = true}).decode(*done), InputError);
}

TEST(Ledger, KeepsEveryPartOfAProblem) {
  const Problem problem{.sums = kRanks,
                        .diagonal_sums = {{256, 264}},
                        .strict = true,
                        .closed = true,
                        .givens = {{cell_at(0), 1}, {cell_at(63), 33}},
                        .symmetry = Turn::kHalf,
                        .quartes = Quartes::kSquaresDiamonds};
  EXPECT_EQ(Ledger::from_header(Ledger(problem).header()).problem(), problem);
}

TEST(Ledger, RefusesWhatALaterReleaseWrote) {
  EXPECT_THAT([] { Ledger::from_header(Entry("problem").add("format", 2)); },
              ThrowsMessage<InputError>(HasSubstr("format 2")));
  Entry header = Ledger({}).header();
  EXPECT_THROW(Ledger::from_header(header.add("new-option", "")), InputError);
}

TEST(RunDirectory, SurvivesTheLossOfItsHeader) {
  const TempDir folder;
  const Ledger ledger({.board = Board(5, 5), .sums = kNoSums});
  const RunDirectory directory = RunDirectory::claim(folder.path(), ledger);
  NewFile(new_segment_path(directory.journal())).append(ledger.header());
  folder.write("problem.mkt", "");

  EXPECT_EQ(RunDirectory::open(folder.path()).ledger().id(), ledger.id());
  EXPECT_THROW(RunDirectory::claim(folder.path(), Ledger({})), InputError);
  RunDirectory::claim(folder.path(), ledger);
  EXPECT_EQ(read_file(folder / "problem.mkt"), ledger.header().line() + '\n');
}

}  // namespace
}  // namespace mkt::test
