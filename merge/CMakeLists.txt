mkt_library(merge
  atomic_file.cpp
  catalogue.cpp
  catalogue_files.cpp
  coverage.cpp
  orientation.cpp
  summary.cpp
  survey.cpp
  tour_set.cpp
  unit_check.cpp
  verifier.cpp
)
target_link_libraries(mkt_merge PUBLIC mkt::board mkt::ledger PRIVATE fmt::fmt)
