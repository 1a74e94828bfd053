// The library of mkt: counts, lists, finds and checks magic knight's tours.
//
//   const mkt::Problem problem{.board = {6, 6}, .sums = {.ranks = true, .files = false}};
//   const std::uint64_t tours = mkt::count(problem);  // 352, on all cores
//
// A Problem that makes no sense throws InputError, with the message that the command line prints.
// Callbacks come one at a time, on the calling thread. If one throws, the search ends and the
// exception comes out of the call. The library prints nothing, catches no signal and uses no MPI.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "board/problem.h"             // Problem, Board, Tour
#include "board/theory.h"              // rule_out()
#include "catalogue/classification.h"  // classify()
#include "catalogue/grid_writer.h"     // format_grid()
#include "reading/grid_reader.h"       // read_tours(), read_tour_file()
#include "support/error.h"             // InputError

namespace mkt {

using TimeLimit = std::optional<std::chrono::duration<double>>;

struct Options {
  /// By default, all the cores that the process may use.
  std::optional<int> threads{};
  TimeLimit time_limit{};
  /// Is asked many times a second.
  std::function<bool()> must_stop{};
  /// Is told as often what share of the problem is done, and how many tours it held.
  std::function<void(double share, std::uint64_t tours)> on_progress{};
  /// A run directory, as for `mkt run --dir`. The work is recorded there, and the same call
  /// resumes it. Without one, nothing is written.
  std::filesystem::path directory{};
};

/// The time limit or `must_stop` ended a search before it had covered the problem.
class Stopped : public std::runtime_error {
 public:
  Stopped(double share, std::uint64_t tours);

  /// About so much of the problem was searched, and held so many tours.
  [[nodiscard]] double share() const { return share_; }
  [[nodiscard]] std::uint64_t tours() const { return tours_; }

 private:
  double share_;
  std::uint64_t tours_;
};

/// The number of solutions. Every rotation, reflection and reversal counts as a tour of its own.
/// It returns only when the whole problem is covered, and else throws Stopped.
std::uint64_t count(const Problem& problem, const Options& options = {});

/// The same, and hands each of those tours to `visit` once, verified, in no fixed order. They come
/// as they are found; with a directory, they all come once the search is complete.
std::uint64_t enumerate(const Problem& problem, const std::function<void(const Tour&)>& visit,
                        const Options& options = {});

struct FindOptions {
  std::uint64_t limit = 1;
  /// With one thread, the same seed gives the same tours. By default it is random.
  std::optional<std::uint64_t> seed{};
  std::optional<int> threads{};
  TimeLimit time_limit = std::chrono::minutes(5);
  std::function<bool()> must_stop{};
};

struct Examples {
  /// Verified, and no two of one class. That there are fewer than the limit proves nothing.
  std::vector<Tour> tours{};
  /// The argument, if a theorem says that there is no solution.
  std::optional<Impossibility> impossible{};
};

/// Looks for examples, where a whole search is out of reach.
Examples find(const Problem& problem, const FindOptions& options = {});

/// Why the grid is no knight's tour, such as "53 is missing". Empty if it is one.
std::vector<std::string> verify(const Tour& grid);

/// The same, and each way in which it fails the problem. Empty for a solution.
std::vector<std::string> verify(const Tour& grid, const Problem& problem);

}  // namespace mkt
