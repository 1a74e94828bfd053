find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

mkt_library(catalogue
  catalogue.cpp
  catalogue_files.cpp
  classification.cpp
  formats/page.cpp
  formats/records.cpp
  formats/svg.cpp
  formats/text.cpp
  grid_writer.cpp
  listing.cpp
  names.cpp
  orientation.cpp
  tour_set.cpp
  verifier.cpp
)
target_link_libraries(mkt_catalogue PUBLIC mkt::reading PRIVATE fmt::fmt)
target_include_directories(mkt_catalogue SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
mkt_embed(mkt_catalogue published_tours ${PROJECT_SOURCE_DIR}/data/published.txt)
mkt_embed(mkt_catalogue chessboard_catalogue ${PROJECT_SOURCE_DIR}/results/8x8/catalogue/tours.txt)
foreach(kind html css js)
  mkt_embed(mkt_catalogue page_${kind} ${CMAKE_CURRENT_SOURCE_DIR}/formats/page/page.${kind})
endforeach()
