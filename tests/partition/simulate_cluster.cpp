// simulate_cluster DIR CORES...
//
// Drives the real scheduler with simulated workers, whose costs are those in DIR's journal.
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <stdexcept>
#include <string>

#include "partition/ledger/measure.h"
#include "partition/ledger/run_directory.h"
#include "partition/ledger/slice.h"
#include "tests/partition/simulated_pool.h"

namespace mkt::test {
namespace {

CostMap measured_costs(const RunDirectory& directory) {
  const Tree& tree = directory.ledger().tree();
  std::vector<std::pair<Stretch, double>> records;
  read_journal(directory.journal(), [&](const Entry& entry, const LinePlace&) {
    if (entry.kind() != Ledger::kRecordKind) return;
    const Record record = directory.ledger().decode(entry);
    records.emplace_back(record.stretch, record.cpu_seconds);
  });
  std::sort(records.begin(), records.end());
  std::vector<std::vector<CostSample>> samples(tree.units().size());
  for (const auto& [stretch, cpu_seconds] : records) {
    const double share = share_of(tree, stretch) * static_cast<double>(samples.size());
    samples[stretch.unit].push_back({share, cpu_seconds});
  }
  return CostMap(samples);
}

/// The cost of the largest slice, as a multiple of the mean.
double largest_slice(const Ledger& ledger, const CostMap& costs, int count) {
  double largest = 0;
  for (int index = 0; index < count; ++index) {
    const Region slice = region_of(ledger.tree(), ledger.problem(), {index, count});
    double cost = 0;
    for (const Stretch& block : slice.stretches()) cost += costs.cost_of(ledger.tree(), block);
    largest = std::max(largest, cost);
  }
  return largest * count / costs.total();
}

void report(const std::vector<std::string>& arguments) {
  if (arguments.size() < 2) throw std::invalid_argument("usage: simulate_cluster DIR CORES...");
  const RunDirectory directory = RunDirectory::open(arguments.front());
  const CostMap costs = measured_costs(directory);
  fmt::print("{:.0f} CPU seconds; the largest of 64 slices costs {:.2f} times the mean\n",
             costs.total(), largest_slice(directory.ledger(), costs, 64));
  fmt::print("cores\tseconds\tbusy\tjobs\n");
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    const int cores = std::stoi(arguments[i]);
    if (cores < 1) throw std::invalid_argument("CORES must be at least 1");
    const Simulation run = simulate(directory.ledger(), costs, {.workers = cores});
    fmt::print("{}\t{:.1f}\t{:.1f}%\t{}\n", cores, run.seconds, 100 * run.busy,
               run.finished.size());
  }
}

}  // namespace
}  // namespace mkt::test

int main(int argc, char** argv) {
  try {
    mkt::test::report({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
