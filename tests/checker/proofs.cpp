#include "tests/checker/proofs.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <limits>
#include <sstream>

#include "enumerator/prover.h"
#include "enumerator/searcher.h"

namespace mkt::test {

Problem problem_of(const std::string& board, const std::string& sums) {
  const auto has = [&](const char* kind) { return sums.find(kind) != std::string::npos; };
  return {.board = Board::parse(board),
          .sums = {has("ranks"), has("files"),
                   has("diagonals") ? MagicDiagonals::kBoth : MagicDiagonals::kFree}};
}

std::string proof_of(const Problem& problem, const std::vector<Prefix>& prefixes,
                     const std::string& isa) {
  std::string proof;
  Prover prover(problem, isa, [&](auto bytes) { proof.append(bytes.begin(), bytes.end()); });
  for (const Prefix& prefix : prefixes) prover.prove(prefix);
  return proof;
}

Prefix prefix_of(const Tour& tour, int depth) {
  return samples::cut(tour, (depth + 1) / 2, depth / 2);
}

std::string spelt(const Board& board, const Prefix& prefix) {
  std::string names;
  for (std::size_t i = 0; i < prefix.low.size() + prefix.high.size(); ++i) {
    names += (i > 0 ? "," : "") + board.name((i % 2 == 0 ? prefix.low : prefix.high).at(i / 2));
  }
  return names;
}

bool has_lean_checker() { return std::filesystem::exists(MKT_BUILD_DIR "/mkt-check-lean"); }

Outcome run_checkers(const std::vector<std::string>& options, const std::string& input,
                     bool with_lean) {
  const auto run = [&](const std::string& program) {
    std::vector<std::string> command{MKT_BUILD_DIR "/" + program};
    command.insert(command.end(), options.begin(), options.end());
    return Process(command, input).wait();
  };
  Outcome usual = run("mkt-check");
  std::vector<std::string> others{"tests/checker/mkt-check-plain"};
  if (with_lean && has_lean_checker()) others.emplace_back("mkt-check-lean");
  for (const std::string& program : others) {
    const Outcome other = run(program);
    EXPECT_EQ(other.exit_code, usual.exit_code) << program << ": " << other.err;
    if (usual.exit_code != 1) {
      // Only the verified checker counts classes.
      EXPECT_EQ(other.out.substr(0, other.out.find("classes ")), usual.out) << program;
    }
  }
  return usual;
}

Outcome check(const std::string& board, const std::string& sums, const std::string& option,
              const std::string& value, const std::string& proof) {
  return run_checkers({"--board", board, "--sums", sums, option, value}, proof,
                      board == "8x8" && sums.starts_with("ranks,files"));
}

std::vector<Tour> tours_in(const Board& board, const std::string& text) {
  std::vector<Tour> tours;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    const std::vector<int> numbers{std::istream_iterator<int>(words), {}};
    if (std::ssize(numbers) == board.size()) tours.emplace_back(board, numbers);
  }
  return tours;
}

std::set<Tour> classes_of(const Problem& problem, const std::vector<Tour>& tours) {
  const std::vector<Symmetry> group = group_of(problem);
  std::set<Tour> classes;
  for (const Tour& tour : tours) {
    Tour least = tour;
    for (const Symmetry& symmetry : group) least = std::min(least, symmetry.apply(tour));
    classes.insert(least);
  }
  return classes;
}

Tour planted_tour(const Problem& problem, samples::Dice& dice) {
  const auto searcher = make_searcher(problem, {.kernel = Kernel::kIntervals});
  for (;;) {
    const Prefix prefix = prefix_of(samples::random_tour(problem.board, dice),
                                    std::max(2, problem.board.size() - 36));
    const std::vector<Tour> tours =
        searcher->search({&prefix, 1}, std::numeric_limits<std::uint64_t>::max()).finished[0].tours;
    if (!tours.empty()) return tours[dice.roll(0, static_cast<int>(tours.size()) - 1)];
  }
}

}  // namespace mkt::test
