# What another project links, as mkt::mkt, whether it finds mkt installed or adds it as a
# subdirectory.
mkt_library(library
  mkt.cpp
  tour_stream.cpp
)
add_library(mkt::mkt ALIAS mkt_library)
set_target_properties(mkt_library PROPERTIES EXPORT_NAME mkt)
target_link_libraries(mkt_library PUBLIC mkt::runner PRIVATE fmt::fmt)
target_include_directories(mkt_library PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/mkt>
)
