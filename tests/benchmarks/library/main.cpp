// Counts the tours of one problem and lists those of another, through the public interface alone.
#include <mkt/mkt.h>

#include <iostream>

int main() {
  const mkt::Options options{.threads = 1};
  const mkt::Problem narrow{.board = {4, 18}};
  const mkt::Problem plain{.board = {5, 7}, .sums = {.ranks = false, .files = false}};
  const auto ignore = [](const mkt::Tour&) {};
  std::cout << mkt::count(narrow, options) << ' ' << mkt::enumerate(plain, ignore, options) << '\n';
}
