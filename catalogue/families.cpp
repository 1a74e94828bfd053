// To compare each tour with all the others is too slow for the thousands of near copies that a find
// gives. So tours are kept in trees. Each tour of a tree is a relative of its root, which makes the
// tree part of one family, and a new tour needs just one relative in it. Branches that can hold
// none are passed over whole.
//
// Tours that are not related each get a tree, and no order of the trees lets a search skip many:
// relatives may differ in a fifth of their moves, and strangers often differ in just twice that. So
// every tree is tried, but 128 at a time.
//
// The distance of two tours is the number of moves of one that the other lacks. Both have N - 1
// moves, so it is a metric.
#include "catalogue/families.h"

#include <algorithm>
#include <array>
#include <bit>

#include "board/symmetry.h"

namespace mkt {
namespace {

constexpr int kWordBits = 64;
/// A move is known by its upper cell, and by which of the leaps downward it is.
constexpr int kLeapsDown = 4;

std::pair<int, int> sides_of(const Grid& grid) { return std::minmax({grid.ranks(), grid.files()}); }

/// The greatest distance of two relatives: at least four fifths of the moves are shared.
int distance_of_relatives(const Grid& tour) { return (tour.size() - 1) / 5; }

std::vector<Symmetry> turns_to_lie_flat(const Grid& grid) {
  std::vector<Symmetry> turns = grid.symmetries();
  std::erase_if(turns, [](const Symmetry& symmetry) { return symmetry.reverses; });
  if (grid.ranks() > grid.files()) {
    for (Symmetry& turn : turns) turn.transposes = true;
  }
  return turns;
}

/// The place in a DrawnMoves of the image of a move, under one of turns_to_lie_flat().
int place_of_move(const Grid& grid, const Symmetry& turn, Point from, Point to) {
  const auto [upper, lower] = std::minmax({grid.image(turn, from), grid.image(turn, to)});
  const int across = lower.column - upper.column;
  const int cell = upper.row * std::max(grid.ranks(), grid.files()) + upper.column;
  return cell * kLeapsDown + (across < 0 ? across + 2 : across + 1);
}

}  // namespace

std::vector<DrawnMoves> DrawnMoves::images_of(const Grid& tour) {
  const std::vector<Point> path = tour.path();
  std::vector<DrawnMoves> images;
  for (const Symmetry& turn : turns_to_lie_flat(tour)) {
    std::vector<std::uint64_t>& words = images.emplace_back().words_;
    words.resize((tour.size() * kLeapsDown + kWordBits - 1) / kWordBits);
    for (std::size_t step = 1; step < path.size(); ++step) {
      const int place = place_of_move(tour, turn, path[step - 1], path[step]);
      words[place / kWordBits] |= std::uint64_t{1} << place % kWordBits;
    }
  }
  return images;
}

std::vector<int> DrawnMoves::places() const {
  std::vector<int> all;
  for (int i = 0; i < std::ssize(words_); ++i) {
    for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
      all.push_back(i * kWordBits + std::countr_zero(rest));
    }
  }
  return all;
}

int DrawnMoves::missing_from(const DrawnMoves& other, int enough) const {
  int missing = 0;
  for (std::size_t i = 0; i < words_.size() && missing <= enough; ++i) {
    missing += std::popcount(words_[i] & ~other.words_[i]);
  }
  return missing;
}

void DrawnMoves::add(const DrawnMoves& more) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= more.words_[i];
}

/// Finds, among many sets of moves, those that lack few of a tour's moves. A row has a bit for each
/// of 128 sets, which is on if the set lacks the row's move. So to add up the rows of a tour's
/// moves, bit by bit, is to count for all those sets at once.
class Families::Sieve {
 public:
  /// A set passes if it lacks at most `reach` moves.
  Sieve(int cells, int reach)
      : blank_row_(cells * kLeapsDown),
        digits_(std::max<int>(kBatchDigits, std::bit_width(static_cast<unsigned>(reach)))),
        start_((1 << digits_) - 1 - reach) {}

  /// Adds moves to a set. Sets are numbered from 0, and the next number starts a new one.
  void add(std::size_t set, const DrawnMoves& moves) {
    if (set == blocks_.size() * kSetsInBlock) {
      blocks_.emplace_back(blank_row_, ~Row{}).push_back(Row{});
    }
    sets_ = std::max(sets_, set + 1);
    for (const int place : moves.places()) {
      Row& row = blocks_[set / kSetsInBlock][place];
      row[set % kSetsInBlock / kWordBits] &= ~(std::uint64_t{1} << set % kWordBits);
    }
  }

  [[nodiscard]] std::vector<std::size_t> sets_near(const DrawnMoves& moves) const {
    std::vector<int> places = moves.places();
    while (places.size() % kBatch != 0) places.push_back(blank_row_);
    std::vector<std::size_t> sets;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      const Row near = ~too_far(blocks_[block], places);
      for (const std::size_t word : {0, 1}) {
        for (std::uint64_t rest = near[word]; rest != 0; rest &= rest - 1) {
          const std::size_t set = block * kSetsInBlock + word * kWordBits + std::countr_zero(rest);
          if (set < sets_) sets.push_back(set);
        }
      }
    }
    return sets;
  }

 private:
  using Row [[gnu::vector_size(16)]] = std::uint64_t;
  /// A row for each move, and a last one that no set lacks.
  using Block = std::vector<Row>;
  /// A binary number for each set, lowest digit first. No reach has more digits.
  using Counts = std::array<Row, std::bit_width(unsigned{kMaxGridCells})>;

  static constexpr std::size_t kSetsInBlock = 128;
  static constexpr int kBatchDigits = 4;
  static constexpr std::size_t kBatch = 1 << kBatchDigits;

  /// Adds 2^kDigits rows to the lowest kDigits digits, with a tree of full adders. Gives the carry.
  template <int kDigits>
  static Row add_rows(Counts& counts, const Block& block, const int* places) {
    if constexpr (kDigits == 0) {
      return block[*places];
    } else {
      const Row first = add_rows<kDigits - 1>(counts, block, places);
      const Row second = add_rows<kDigits - 1>(counts, block, places + (1 << (kDigits - 1)));
      Row& digit = counts[kDigits - 1];
      const Row carry = (first & second) | (digit & (first ^ second));
      digit ^= first ^ second;
      return carry;
    }
  }

  /// The counts start so high that one move more than the reach makes them overflow.
  [[nodiscard]] Row too_far(const Block& block, const std::vector<int>& places) const {
    Counts counts;
    for (int digit = 0; digit < digits_; ++digit) {
      counts[digit] = (start_ >> digit) % 2 == 1 ? ~Row{} : Row{};
    }
    Row overflow{};
    for (std::size_t i = 0; i < places.size() && ~(overflow[0] & overflow[1]) != 0; i += kBatch) {
      Row carry = add_rows<kBatchDigits>(counts, block, &places[i]);
      for (int digit = kBatchDigits; digit < digits_; ++digit) {
        counts[digit] ^= carry;
        carry &= ~counts[digit];
      }
      overflow |= carry;
    }
    return overflow;
  }

  int blank_row_;
  int digits_;
  int start_;
  std::size_t sets_ = 0;
  std::vector<Block> blocks_;
};

/// A tour, and tours near it.
class Families::Branch {
 public:
  explicit Branch(DrawnMoves moves) : own_(std::move(moves)) {}

  [[nodiscard]] const DrawnMoves& own() const { return own_; }

  void add(const DrawnMoves& moves) {
    constexpr std::size_t kMostTwigs = 8;
    const int distance = moves.missing_from(own_);
    if (distance == 0) return;
    if (twigs_.empty()) all_ = own_;
    all_.add(moves);
    radius_ = std::max(radius_, distance);
    ++size_;
    if (twigs_.size() < kMostTwigs) {
      twigs_.emplace_back(moves);
      return;
    }
    const auto nearness = [&](const Branch& twig) {
      return std::pair(moves.missing_from(twig.own_), twig.size_);
    };
    std::ranges::min_element(twigs_, {}, nearness)->add(moves);
  }

  [[nodiscard]] bool has_tour_within(int reach, const DrawnMoves& moves) const {
    const int distance = moves.missing_from(own_, reach + radius_);
    if (distance <= reach) return true;
    // The triangle inequality; and a move that no tour here has is missing from each of them.
    if (distance > reach + radius_ || moves.missing_from(all_, reach) > reach) return false;
    return std::ranges::any_of(
        twigs_, [&](const Branch& twig) { return twig.has_tour_within(reach, moves); });
  }

 private:
  DrawnMoves own_;
  /// Once there are twigs: the moves of all the tours here, and the distance of the farthest.
  DrawnMoves all_;
  int radius_ = 0;
  std::size_t size_ = 1;
  std::vector<Branch> twigs_;
};

/// The trees of one board. No root is a relative of another.
class Families::Forest {
 public:
  /// A tree that may hold a relative of one of a tour's images.
  struct Lead {
    std::size_t tree;
    const DrawnMoves* image;
  };

  explicit Forest(const Grid& tour)
      : reach_(distance_of_relatives(tour)), sieve_(tour.size(), reach_) {}

  /// A move that no tour of a tree has is missing from each of them, so no relative is lost.
  [[nodiscard]] std::vector<Lead> leads_for(const std::vector<DrawnMoves>& images) const {
    std::vector<Lead> leads;
    for (const DrawnMoves& image : images) {
      for (const std::size_t tree : sieve_.sets_near(image)) leads.push_back({tree, &image});
    }
    return leads;
  }

  [[nodiscard]] bool has_relative(const Lead& lead) const {
    return trees_[lead.tree].has_tour_within(reach_, *lead.image);
  }
  [[nodiscard]] bool is_root_a_relative(const Lead& lead) const {
    return lead.image->missing_from(trees_[lead.tree].own(), reach_) <= reach_;
  }
  /// The root's place in the order of adding.
  [[nodiscard]] std::size_t root_of(const Lead& lead) const { return roots_[lead.tree]; }

  void add_to_tree(const Lead& lead) {
    trees_[lead.tree].add(*lead.image);
    sieve_.add(lead.tree, *lead.image);
  }

  void start_tree(std::size_t tour, const DrawnMoves& moves) {
    sieve_.add(trees_.size(), moves);
    trees_.emplace_back(moves);
    roots_.push_back(tour);
  }

 private:
  int reach_;
  /// For each tree, the moves of all its tours.
  Sieve sieve_;
  std::vector<Branch> trees_;
  std::vector<std::size_t> roots_;
};

Families::Families() = default;
Families::~Families() = default;

void Families::add(const Grid& tour) {
  std::unique_ptr<Forest>& forest = forests_[sides_of(tour)];
  if (!forest) forest = std::make_unique<Forest>(tour);
  const std::size_t added = earlier_.size();
  earlier_.push_back(added);
  ++count_;

  const std::vector<DrawnMoves> images = DrawnMoves::images_of(tour);
  const std::vector<Forest::Lead> leads = forest->leads_for(images);
  // A root that is a relative settles one family without a search of any branch.
  const auto home = std::ranges::find_if(
      leads, [&](const Forest::Lead& lead) { return forest->is_root_a_relative(lead); });
  if (home != leads.end()) join(forest->root_of(*home), added);
  for (const Forest::Lead& lead : leads) {
    const std::size_t root = forest->root_of(lead);
    if (first_of(root) != first_of(added) && forest->has_relative(lead)) join(root, added);
  }
  if (home == leads.end()) return forest->start_tree(added, images.front());
  forest->add_to_tree(*home);
}

bool Families::has_relative(const Grid& tour) const {
  const auto found = forests_.find(sides_of(tour));
  if (found == forests_.end()) return false;
  const Forest& forest = *found->second;
  const std::vector<DrawnMoves> images = DrawnMoves::images_of(tour);
  return std::ranges::any_of(forest.leads_for(images),
                             [&](const Forest::Lead& lead) { return forest.has_relative(lead); });
}

std::vector<std::size_t> Families::numbers() const {
  std::vector<std::size_t> families(earlier_.size());
  std::size_t last = 0;
  for (std::size_t tour = 0; tour < earlier_.size(); ++tour) {
    families[tour] = earlier_[tour] == tour ? ++last : families[earlier_[tour]];
  }
  return families;
}

std::size_t Families::first_of(std::size_t tour) {
  while (earlier_[tour] != tour) {
    earlier_[tour] = earlier_[earlier_[tour]];
    tour = earlier_[tour];
  }
  return tour;
}

void Families::join(std::size_t one, std::size_t other) {
  const auto [first, second] = std::minmax({first_of(one), first_of(other)});
  if (first == second) return;
  earlier_[second] = first;
  --count_;
}

}  // namespace mkt
