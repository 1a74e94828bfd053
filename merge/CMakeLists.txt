mkt_library(merge
  atomic_file.cpp
  catalogue.cpp
  catalogue_files.cpp
  orientation.cpp
  tour_set.cpp
  verifier.cpp
)
target_link_libraries(mkt_merge PUBLIC mkt::board PRIVATE fmt::fmt)
