find_package(hwy REQUIRED)

mkt_library(enumerator
  domains/layout.cpp
  domains/line_rules.cpp
  domains/path_rules.cpp
  domains/solver.cpp
  domains/structure.cpp
  finder/aim.cpp
  finder/braids.cpp
  finder/finder.cpp
  finder/folds.cpp
  finder/frames.cpp
  finder/guesses.cpp
  finder/restarts.cpp
  finder/roster.cpp
  finder/rotations.cpp
  finder/shapes.cpp
  finder/sheet.cpp
  finder/splices.cpp
  finder/strand.cpp
  finder/sweep.cpp
  finder/tour_pool.cpp
  finder/walk.cpp
  finder/weave.cpp
  kernel_choice.cpp
  lanes/lane_engine.cpp
  lanes/lane_search.cpp
  lanes/node.cpp
  lanes/plan.cpp
  lanes/sorting_network.cpp
  pattern.cpp
  prover.cpp
  reference.cpp
  restricted/cycle_engine.cpp
  restricted/domain_engine.cpp
  restricted/quarte_engine.cpp
  restricted/restricted.cpp
  searcher.cpp
  weights/position.cpp
  weights/slots.cpp
  weights/subgraph.cpp
  weights/weigher.cpp
  weights/weight_engine.cpp
)
# GCC vectorises the merging of nodes only at this level.
set_source_files_properties(lanes/plan.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
# Highway's sources include themselves.
set_source_files_properties(lanes/lane_search.cpp weights/weigher.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(mkt_enumerator PUBLIC mkt::board PRIVATE fmt::fmt hwy::hwy)
