mkt_library(enumerator
  reference.cpp
  searcher.cpp
)
target_link_libraries(mkt_enumerator PUBLIC mkt::board PRIVATE fmt::fmt)
