mkt_library(support atomic_file.cpp)
target_link_libraries(mkt_support PRIVATE fmt::fmt)
