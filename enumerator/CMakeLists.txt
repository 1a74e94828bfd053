find_package(hwy REQUIRED)

mkt_library(enumerator
  domains/bit_board.cpp
  domains/line_rules.cpp
  domains/path_rules.cpp
  domains/solver.cpp
  domains/structure.cpp
  engines.cpp
  intervals/interval_engine.cpp
  intervals/lane_search.cpp
  intervals/node.cpp
  intervals/plan.cpp
  intervals/sorting_network.cpp
  ladders/ladder.cpp
  ladders/ladder_engine.cpp
  ladders/pairing.cpp
  pattern.cpp
  prover.cpp
  reference.cpp
  restricted/cycle_engine.cpp
  restricted/domain_engine.cpp
  restricted/quarte_engine.cpp
  sampler/sampler.cpp
  sampler/thinning.cpp
  searcher.cpp
  tilings/bands.cpp
  tilings/checks.cpp
  tilings/diagonals.cpp
  tilings/lanes.cpp
  tilings/links.cpp
  tilings/numberings.cpp
  tilings/tiling_engine.cpp
  weights/graph.cpp
  weights/path_ends.cpp
  weights/slots.cpp
  weights/subgraph.cpp
  weights/weigher.cpp
  weights/weight_engine.cpp
)
# GCC vectorises the merging of nodes only at this level.
set_source_files_properties(intervals/plan.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
# Highway's sources include themselves.
set_source_files_properties(intervals/lane_search.cpp tilings/lanes.cpp
  weights/weigher.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(mkt_enumerator PUBLIC mkt::board PRIVATE fmt::fmt hwy::hwy)
