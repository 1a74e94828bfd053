mkt_library(runner
  audit.cpp
  audit_plan.cpp
  build_info.cpp
  certifier.cpp
  checker.cpp
  collection.cpp
  count_worker.cpp
  crowding.cpp
  estimate.cpp
  find.cpp
  find_worker.cpp
  process_group.cpp
  progress.cpp
  recorder.cpp
  run.cpp
  search.cpp
  tour_count.cpp
  tree_sampler.cpp
  unit_map.cpp
)
target_link_libraries(mkt_runner PUBLIC mkt::cluster mkt::finder mkt::merge PRIVATE fmt::fmt)

# A run directory records the commit that made each part of it.
add_custom_target(mkt_commit
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DRELEASE=${PROJECT_VERSION}
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/commit.h -P ${PROJECT_SOURCE_DIR}/cmake/Commit.cmake
  BYPRODUCTS ${CMAKE_CURRENT_BINARY_DIR}/commit.h
  VERBATIM
)
add_dependencies(mkt_runner mkt_commit)
target_include_directories(mkt_runner PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
