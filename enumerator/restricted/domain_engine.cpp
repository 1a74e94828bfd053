#include "enumerator/restricted/domain_engine.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "enumerator/domains/solver.h"

namespace mkt {
namespace {

class DomainEngine final : public Engine {
 public:
  explicit DomainEngine(const Problem& problem)
      : board_(problem.board),
        givens_(problem.givens),
        structures_(domains::structure_cases(problem)) {
    for (std::vector<LineSum>& sums : sum_cases(problem)) {
      solvers_.push_back(std::make_unique<domains::Solver>(board_, std::move(sums)));
    }
  }

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    const std::vector<Given> fixed = with_prefix(givens_, prefix, board_.size());
    const domains::PathSink report = [&](auto path) { sink(Tour::from_path(board_, path)); };

    Effort total;
    for (const auto& solver : solvers_) {
      for (const domains::Structure& structure : structures_) {
        const std::uint64_t left = node_budget - std::min(node_budget, total.nodes);
        const Effort effort =
            solver->solve({structure, fixed, board_.colour(prefix.low.front()), left}, report);
        total = {total.nodes + effort.nodes, effort.finished};
        if (!total.finished) return total;
      }
    }
    return total;
  }

 private:
  Board board_;
  std::vector<Given> givens_;
  std::vector<domains::Structure> structures_;
  std::vector<std::unique_ptr<domains::Solver>> solvers_;
};

}  // namespace

std::unique_ptr<Engine> make_domain_engine(const Problem& problem) {
  return std::make_unique<DomainEngine>(problem);
}

}  // namespace mkt
