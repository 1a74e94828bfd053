// Nodes of the weights kernel, made without its tree search.
#pragma once

#include <memory>
#include <stdexcept>
#include <vector>

#include "enumerator/weights/weigher.h"
#include "tests/enumerator/sample_jobs.h"

namespace mkt::samples {

/// Nodes on the way to one tour, all below its two ends, with zero weights.
template <class S>
struct NodesOfTour {
  NodesOfTour(const Tour& tour, const Constraints& constraints)
      : graph(tour.board(), constraints.symmetry),
        slots(graph, constraints.sums,
              weights::PathEnds<S>(graph, graph.walked_part(cut(tour, 1, 1)).value()), S::kSlots),
        tour_(tour) {
    metric_->reset();
  }

  /// Adds the node with so many numbers placed at each end, unless a head has a forced edge.
  bool add(int low, int high) {
    auto node = std::make_unique<weights::Node<S>>();
    node->position = {graph, graph.walked_part(cut(tour_, low, high)).value()};
    if (!node->position.apply_degree_rule(graph)) throw std::logic_error("a tour was refuted");
    for (const weights::Side side : {weights::kLow, weights::kHigh}) {
      if (graph.moves(node->position.forced, node->position.head(side)) != 0) return false;
      node->moves[side] = graph.moves(node->position.live, node->position.head(side));
    }
    node->counts = slots.root_counts<S>();
    for (int number = 2; number < graph.span(); ++number) {
      if (node->position.is_placed(number)) {
        slots.place(graph, number, node->position.cell_of[number], node->counts);
      }
    }
    node->descent.begin(*metric_, static_cast<float>(node->position.open_count()));
    nodes.push_back(owned_.emplace_back(std::move(node)).get());
    return true;
  }

  weights::Graph graph;
  weights::Slots slots;
  std::vector<weights::Node<S>*> nodes;

 private:
  Tour tour_;
  std::unique_ptr<weights::Metric<S>> metric_ = std::make_unique<weights::Metric<S>>();
  std::vector<std::unique_ptr<weights::Node<S>>> owned_;
};

}  // namespace mkt::samples
