// Counts the knight's tours of the 6x6 board whose ranks are magic, on all cores.
#include <mkt/mkt.h>

#include <iostream>

int main() {
  const mkt::Problem problem{.board = {6, 6}, .sums = {.ranks = true, .files = false}};
  std::cout << mkt::count(problem) << '\n';
}
