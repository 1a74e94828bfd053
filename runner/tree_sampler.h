// Estimates the tours of a tree whose parts are all alike, as those of "tilings1" are made to be.
// It searches below prefixes that are drawn at random, which needs no guide (Knuth's estimator).
#pragma once

#include <memory>
#include <vector>

#include "enumerator/sampler/sampler.h"
#include "enumerator/searcher.h"
#include "partition/ledger/tree.h"

namespace mkt {

/// The tree must outlive it.
std::unique_ptr<TourSampler> make_tree_sampler(const Tree& tree, std::vector<WeightedPrefix> roots,
                                               std::unique_ptr<Searcher> searcher);

}  // namespace mkt
