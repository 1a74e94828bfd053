mkt_library(simulation simulated_pool.cpp)
target_link_libraries(mkt_simulation PUBLIC mkt::schedule)

# Replays the costs in a run directory on any number of cores: see docs/cluster.md.
add_executable(simulate_cluster simulate_cluster.cpp)
target_link_libraries(simulate_cluster PRIVATE mkt::simulation fmt::fmt)
mkt_warnings(simulate_cluster)

mkt_test(partition
  SOURCES
    journal_test.cpp
    price_test.cpp
    schedule_test.cpp
    tree_test.cpp
  LIBRARIES mkt::runner mkt::simulation mkt::test_support
)
