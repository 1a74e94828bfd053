find_package(hwy REQUIRED)

mkt_library(enumerator
  lanes/lane_engine.cpp
  lanes/lane_search.cpp
  lanes/node.cpp
  lanes/plan.cpp
  lanes/sorting_network.cpp
  reference.cpp
  searcher.cpp
)
target_link_libraries(mkt_enumerator PUBLIC mkt::board PRIVATE fmt::fmt hwy::hwy)
