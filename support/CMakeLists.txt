mkt_library(support
  atomic_file.cpp
  disk_sort.cpp
  shortage.cpp
  sync_file.cpp
  text.cpp
  write_all.cpp
)
target_link_libraries(mkt_support PRIVATE fmt::fmt)
