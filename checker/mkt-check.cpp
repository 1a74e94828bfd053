// mkt-check reads a proof that a list of magic knight's tours is complete, and believes none of it.
// This file is all that must be trusted. docs/trust.md has the argument, docs/proof-format.md the
// bytes. To build it:   c++ -std=c++20 -O3 -march=native mkt-check.cpp -o mkt-check
//
// A proof is a tree. Each node has the lowest and the highest numbers placed; the last cell of each
// run is a *head*, and a cell with no number is *open*. A node's record lists some moves of one
// head, and each of those has a child. Every move that it leaves out must be shown impossible.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <regex>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using Cells = std::uint64_t;  // A set. Cells count from 0 in reading order.
constexpr int kMostCells = 64, kPartDepth = 6;
constexpr std::array kRowsDown{-2, -2, -1, -1, 1, 1, 2, 2};
constexpr std::array kFilesRight{-1, 1, -2, 2, -2, 2, -1, 1};

Cells only(int cell) { return Cells{1} << cell; }
bool has(Cells cells, int cell) { return (cells >> cell & 1) != 0; }

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

std::smatch parse(const std::string& text, const char* pattern, const char* otherwise) {
  std::smatch groups;
  require(text.size() < 400 && std::regex_match(text, groups, std::regex(pattern)), otherwise);
  return groups;
}

struct Problem {
  int ranks, files, size;
  std::vector<std::vector<int>> lines;  // those that must be magic, in the order of their weights
  std::array<int, 8> offset{};          // what each move adds to a cell
  std::array<Cells, 8> can_move{};      // the cells from which it stays on the board
  std::array<Cells, kMostCells> neighbours{};

  Problem(const std::string& board, const std::string& sums) {
    const auto sides = parse(board, R"((\d\d?)x(\d\d?))", "--board is RANKSxFILES, such as 8x8");
    ranks = std::stoi(sides[1]), files = std::stoi(sides[2]), size = ranks * files;
    require(kPartDepth <= size && size <= kMostCells, "the board must have 6 to 64 cells");
    parse(sums, "none|(ranks|files|diagonals)(,(ranks|files|diagonals))*",
          "--sums is none, or a list such as ranks,files,diagonals");
    const auto asks = [&](const char* kind) { return sums.find(kind) != std::string::npos; };
    require(ranks == files || !asks("diagonals"), "only a square board has diagonals");
    for (int row = 0; row < ranks && asks("ranks"); ++row) add_line(row * files, 1, files);
    for (int file = 0; file < files && asks("files"); ++file) add_line(file, files, ranks);
    if (asks("diagonals")) add_line(0, files + 1, files), add_line(files - 1, files - 1, files);

    for (int move = 0; move < 8; ++move) {
      offset[move] = kRowsDown[move] * files + kFilesRight[move];
      for (int cell = 0; cell < size; ++cell) {
        const int row = cell / files + kRowsDown[move], file = cell % files + kFilesRight[move];
        if (row < 0 || row >= ranks || file < 0 || file >= files) continue;
        can_move[move] |= only(cell);
        neighbours[cell] |= only(cell + offset[move]);
      }
    }
  }

  void add_line(int first, int step, int length) {
    require(length * (size + 1) % 2 == 0, "a magic sum is not a whole number");
    lines.emplace_back();
    for (int i = 0; i < length; ++i) lines.back().push_back(first + i * step);
  }

  int magic_sum(const std::vector<int>& line) const { return int(line.size()) * (size + 1) / 2; }
  int colour(int cell) const { return (cell / files + cell % files) % 2; }

  // Bit 0 of a symmetry flips the rows, bit 1 flips the files, and bit 2 then transposes.
  int image(int cell, int symmetry) const {
    const int row = has(symmetry, 0) ? ranks - 1 - cell / files : cell / files;
    const int file = has(symmetry, 1) ? files - 1 - cell % files : cell % files;
    return has(symmetry, 2) ? file * files + row : row * files + file;
  }

  std::set<std::set<int>> images_of_lines(int symmetry) const {
    std::set<std::set<int>> images;
    for (auto line : lines) {
      for (int& cell : line) cell = image(cell, symmetry);
      images.emplace(line.begin(), line.end());
    }
    return images;
  }

  // Each move changes the colour. Reversing the numbers keeps a tour magic, and so does a symmetry
  // that keeps the set of magic lines. So every magic tour has an image whose ends pass this test.
  bool are_least_ends(int first, int last) const {
    for (int symmetry = 0; symmetry < (ranks == files ? 8 : 4); ++symmetry) {
      const int a = image(first, symmetry), b = image(last, symmetry);
      const bool is_less = std::min(std::pair(a, b), std::pair(b, a)) < std::pair(first, last);
      if (is_less && images_of_lines(symmetry) == images_of_lines(0)) return false;
    }
    return (colour(first) + size - 1) % 2 == colour(last);
  }
};

struct Node {
  Cells open;
  std::array<int, 2> head, head_number;  // side 0 has the low numbers, and side 1 the high
  std::array<std::uint8_t, kMostCells> number{};

  Node after(int side, int cell) const {
    Node child = *this;
    child.open &= ~only(cell);
    child.head[side] = cell;
    child.number[cell] = child.head_number[side] += side == 0 ? 1 : -1;
    return child;
  }
};

// The rest of a tour may use only the live edges, and must use the forced ones, which are live too.
// Each edge is made by one of the moves 0 to 3, and is kept as the cell that this move starts from.
struct Edges {
  const Problem& problem;
  std::array<Cells, 4> live{}, forced{};

  // Of the edges of one move, those with an end among the cells.
  Cells at(Cells cells, int move) const { return cells | std::rotr(cells, problem.offset[move]); }

  // Entry n is the cells that have more than n of the edges.
  std::array<Cells, 3> more_than(const std::array<Cells, 4>& edges) const {
    std::array<Cells, 3> more{};
    for (int move = 0; move < 4; ++move) {
      for (const Cells ends : {edges[move], std::rotl(edges[move], problem.offset[move])}) {
        more = {more[0] | ends, more[1] | (more[0] & ends), more[2] | (more[1] & ends)};
      }
    }
    return more;
  }

  // The degree rule: a tour needs two edges of each open cell, and one of each head. A cell with
  // just enough live edges uses them all, and one with enough forced edges uses no other.
  bool degrees_allow_tour(const Node& node) {
    const Cells open = node.open, heads = only(node.head[0]) | only(node.head[1]);
    for (int move = 0; move < 4; ++move) {
      live[move] = problem.can_move[move] & at(open, move) & ~at(~(open | heads), move);
    }
    for (;;) {
      const auto can = more_than(live);
      const Cells tight = (open & ~can[2]) | (heads & ~can[1]);
      for (int move = 0; move < 4; ++move) forced[move] |= live[move] & at(tight, move);
      const auto must = more_than(forced);
      if (((open & (~can[1] | must[2])) | (heads & (~can[0] | must[1]))) != 0) return false;
      const Cells full = (open & must[1]) | (heads & must[0]);
      const auto before = live;
      for (int move = 0; move < 4; ++move) live[move] &= forced[move] | ~at(full, move);
      if (live == before) return true;
    }
  }
};

// One integer for each of several claims. A comparison gives all ones where it holds, else 0.
#ifdef __AVX512F__
constexpr int kLanes = 16;
#elif defined(__AVX2__)
constexpr int kLanes = 8;
#else
constexpr int kLanes = 4;
#endif
using Lanes = std::int32_t __attribute__((vector_size(4 * kLanes)));
Lanes larger(Lanes a, Lanes b) { return a > b ? a : b; }
Lanes smaller(Lanes a, Lanes b) { return a < b ? a : b; }

// Claims that every walk is lighter than a tour. For speed, several are checked at once.
// The number t on the open cell c weighs a(c) + g(c) (t - centre), where g(c) adds the weights of
// the lines through c. A magic tour uses each open cell once and has known sums, so its weight is
// known. It is also a *walk*: it goes from head to head by live edges and open cells, never turns
// straight back, and at each cell with forced edges comes or goes by one. So a true claim means
// that no magic tour keeps to these edges, whatever the weights.
//
// Weights have 16 bits, and a cell is on four lines at most. So a number weighs at most
// 2^15 + 2^17 * 32, and 64 numbers or a tour under 2^29. Walks start from 2^30 and "no walk" from
// 0: neither overflows, and "no walk" can only make a claim fail.
struct Claims {
  static constexpr int kStart = 1 << 30;
  struct Edge {
    Lanes live, forced, heaviest;  // the heaviest of the walks whose latest step was along it
  };
  struct Square {
    Lanes number, a, g, has_forced;  // the number is 0 where the cell is open
    std::vector<Edge*> edges;        // those that are live in some claim
  };
  const Problem& problem;
  int centre = 1 + problem.size / 2, count = 0;
  Lanes head[2]{}, head_number[2]{}, line_weights[kMostCells + 1]{};
  Lanes live[4][2]{}, forced[4][2]{};  // by move, in halves of 32 cells
  std::array<Cells, 4> any_live{};
  std::array<Square, kMostCells> squares{};
  std::array<Edge, 4 * kMostCells> edges{};
  std::vector<Square*> by_colour_and_degree[2 * 9]{};

  void add(const Node& node, const Edges& left, const std::int16_t* weight) {
    for (int cell = 0; cell < problem.size; ++cell) squares[cell].number[count] = node.number[cell];
    for (Cells rest = node.open; rest != 0; rest &= rest - 1) {
      squares[std::countr_zero(rest)].a[count] = *weight++;
    }
    for (std::size_t i = 0; i < problem.lines.size(); ++i) line_weights[i][count] = *weight++;
    for (const int i : {0, 1}) {
      head[i][count] = node.head[i], head_number[i][count] = node.head_number[i];
      for (int move = 0; move < 4; ++move) {
        live[move][i][count] = int(left.live[move] >> 32 * i);
        forced[move][i][count] = int(left.forced[move] >> 32 * i);
        any_live[move] |= left.live[move];
      }
    }
    if (++count == kLanes) check();
  }

  // Lays out the squares and their edges, and returns what a tour weighs.
  Lanes prepare() {
    for (Square& square : squares) square.edges.clear(), square.g = square.has_forced = Lanes{};
    Edge* edge = edges.data();
    for (int move = 0; move < 4; ++move) {
      for (Cells& rest = any_live[move]; rest != 0; rest &= rest - 1, ++edge) {
        const int cell = std::countr_zero(rest), bit = int(1U << cell % 32);
        *edge = {(live[move][cell / 32] & bit) != 0, (forced[move][cell / 32] & bit) != 0, Lanes{}};
        for (Square* end : {&squares[cell], &squares[cell + problem.offset[move]]}) {
          end->edges.push_back(edge), end->has_forced |= edge->forced;
        }
      }
    }
    Lanes tour{};
    for (auto& list : by_colour_and_degree) list.clear();
    for (int cell = 0; cell < problem.size; ++cell) {
      Square& square = squares[cell];
      by_colour_and_degree[9 * problem.colour(cell) + square.edges.size()].push_back(&square);
      tour += square.a & (square.number == 0);
    }
    for (std::size_t i = 0; i < problem.lines.size(); ++i) {
      Lanes rest = Lanes{} + problem.magic_sum(problem.lines[i]);
      for (const int cell : problem.lines[i]) {
        squares[cell].g += line_weights[i];
        rest -= squares[cell].number == 0 ? centre : squares[cell].number;
      }
      tour += line_weights[i] * rest;
    }
    return tour;
  }

  // Puts the number t on each cell of its colour: walks that came in by one edge go out by another.
  template <int kDegree = 1>
  void step(int t, int colour) {
    for (const Square* square : by_colour_and_degree[9 * colour + kDegree]) {
      Edge* own[kDegree];
      Lanes best{}, second{}, best_forced{};
      for (int k = 0; k < kDegree; ++k) {
        const Edge& in = *(own[k] = square->edges[k]);
        second = larger(second, smaller(best, in.heaviest));
        best = larger(best, in.heaviest);
        best_forced = larger(best_forced, in.heaviest & in.forced);
      }
      const Lanes weight = square->a + square->g * (t - centre), is_open = square->number == 0;
      for (Edge* out : own) {
        const Lanes by_another = out->heaviest == best ? second : best;
        const Lanes needs_forced = square->has_forced & ~out->forced;
        const Lanes before = (needs_forced & best_forced) | (~needs_forced & by_another);
        out->heaviest = (before + weight) & out->live & is_open;
      }
    }
    if constexpr (kDegree < 8) step<kDegree + 1>(t, colour);
  }

  // The waiting claims must be of one prefix, so that they give each number the same colour.
  void check() {
    const Lanes tour = prepare();
    for (int t = 1, begun = 0, ended = 0; ended < count; ++t) {
      for (int claim = 0; claim < count; ++claim) {
        if (head_number[1][claim] != t) continue;
        ++ended;
        for (const Edge* in : squares[head[1][claim]].edges) {
          require(in->heaviest[claim] < kStart + tour[claim], "a walk is as heavy as a tour");
        }
      }
      if (begun > 0) step(t, (problem.colour(head[0][0]) + head_number[0][0] + t) % 2);
      for (int claim = 0; claim < count; ++claim) {
        if (head_number[0][claim] != t) continue;
        ++begun;
        for (Edge* e : squares[head[0][claim]].edges) e->heaviest[claim] = kStart & e->live[claim];
      }
    }
    count = 0;
  }
};

struct Checker {
  const Problem& problem;
  std::istream& proof;
  std::ostream& out;
  std::uint64_t records = 0, tours = 0, prefixes_listed = 0;
  Claims claims{problem};

  void read(void* bytes, std::size_t count) {
    require(proof.read(static_cast<char*>(bytes), count).good(), "the proof ends too soon");
  }

  void check_full_board(const Node& node) {
    if (!has(problem.neighbours[node.head[0]], node.head[1])) return;
    for (const auto& line : problem.lines) {
      int sum = 0;
      for (const int cell : line) sum += node.number[cell];
      if (sum != problem.magic_sum(line)) return;
    }
    for (int i = 0; i < problem.size; ++i) out << (i > 0 ? " " : "") << int{node.number[i]};
    out << '\n', ++tours;
  }

  // Prints every magic tour below the node, or throws: now, or when its claims are checked.
  void check_tree(const Node& node) {
    if (node.open == 0) return check_full_board(node);
    std::uint8_t bytes[2];
    read(bytes, 2), ++records;
    require(bytes[0] < 4, "a record has unknown flags");
    const int side = bytes[0] & 1, head = node.head[side];
    Cells listed = 0;
    for (int move = 0; move < 8; ++move) {
      if (!has(bytes[1], move)) continue;
      require(has(problem.can_move[move], head), "a listed move leaves the board");
      listed |= only(head + problem.offset[move]);
    }
    require((listed & ~node.open) == 0, "a listed move leads to a cell that is not open");
    static_assert(std::endian::native == std::endian::little);
    std::int16_t weights[2 * kMostCells];  // for up to 62 open cells and 65 lines
    if (has(bytes[0], 1)) read(weights, 2 * (std::popcount(node.open) + problem.lines.size()));

    // A tour with a listed move is left to that child. Any other keeps to the remaining edges.
    if (Edges edges{problem}; edges.degrees_allow_tour(node)) {
      for (int k = 0; k < 4; ++k) edges.live[k] &= ~(edges.at(only(head), k) & edges.at(listed, k));
      if (has(edges.more_than(edges.live)[0], head)) {
        require(has(bytes[0], 1), "a possible move is left out, with no weights against it");
        claims.add(node, edges, weights);
      }
    }
    // The order of the moves is the reading order of their cells.
    for (Cells c = listed; c != 0; c &= c - 1) check_tree(node.after(side, std::countr_zero(c)));
  }

  // The names are of the cells of 1, N, 2, N - 1, ...
  void check_prefix(Node node, std::string names) {
    for (int depth = 0; depth < 2 || !names.empty(); ++depth) {
      const auto name = parse(names, R"(([a-z])(\d\d?)(?:,(.+))?)", "--prefix is such as c8,e1,b6");
      const int row = problem.ranks - std::stoi(name[2]), file = names[0] - 'a', side = depth % 2;
      require(row >= 0 && row < problem.ranks && file < problem.files, "--prefix leaves the board");
      const int cell = row * problem.files + file;
      require(has(node.open, cell), "--prefix repeats a cell");
      require(depth < 2 || has(problem.neighbours[node.head[side]], cell), "--prefix is no path");
      node = node.after(side, cell), names = name.str(3);
    }
    check_tree(node), claims.check();
  }

  // Lists all prefixes of kPartDepth cells below the node, and checks those that are in the part.
  void check_part(const Node& node, int depth, std::uint64_t part, std::uint64_t parts) {
    if (depth == kPartDepth && prefixes_listed++ % parts == part) check_tree(node), claims.check();
    for (int cell = 0, side = depth % 2; cell < problem.size && depth < kPartDepth; ++cell) {
      if (!has(node.open, cell)) continue;
      if (depth == 1 && !problem.are_least_ends(node.head[0], cell)) continue;
      if (depth >= 2 && !has(problem.neighbours[node.head[side]], cell)) continue;
      check_part(node.after(side, cell), depth + 1, part, parts);
    }
  }
};

void check(const std::vector<std::string>& words, std::istream& proof, std::ostream& out) {
  require(words.size() == 6 && words[0] == "--board" && words[2] == "--sums" &&
              (words[4] == "--prefix" || words[4] == "--part"),
          "usage: mkt-check --board RxF --sums LIST (--prefix CELLS | --part K/M) < PROOF");
  const Problem problem(words[1], words[3]);
  const Node empty{~Cells{0} >> (kMostCells - problem.size), {}, {0, problem.size + 1}};
  Checker checker{problem, proof, out};
  if (words[4] == "--prefix") {
    checker.check_prefix(empty, words[5]);
  } else {
    const auto part = parse(words[5], R"((\d{1,9})/(\d{1,9}))", "--part is K/M, such as 0/1000");
    require(std::stoi(part[1]) < std::stoi(part[2]), "--part K/M needs K below M");
    checker.check_part(empty, 0, std::stoi(part[1]), std::stoi(part[2]));
  }
  require(proof.peek() == EOF && !proof.bad(), "the proof goes on after its last record");
  out << "checked " << words[1] << ' ' << words[3] << ' ' << words[4].substr(2) << ' ' << words[5]
      << " records " << checker.records << " tours " << checker.tours << std::endl;
  require(out.good(), "the output could not be written");
}

}  // namespace

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false), std::cin.tie(nullptr);
  check({argv + 1, argv + argc}, std::cin, std::cout);
} catch (const std::exception& error) {
  std::cerr << "mkt-check: rejected: " << error.what() << '\n';
  return 1;
}
