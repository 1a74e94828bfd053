mkt_library(merge
  atomic_file.cpp
  audited_share.cpp
  catalogue.cpp
  catalogue_files.cpp
  classification.cpp
  comparison.cpp
  coverage.cpp
  formats/page.cpp
  formats/records.cpp
  formats/svg.cpp
  formats/text.cpp
  join.cpp
  listing.cpp
  names.cpp
  orientation.cpp
  summary.cpp
  survey.cpp
  tour_set.cpp
  unit_check.cpp
  verifier.cpp
)
target_link_libraries(mkt_merge PUBLIC mkt::board mkt::ledger PRIVATE fmt::fmt)
target_include_directories(mkt_merge SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
mkt_embed(mkt_merge published_tours ${PROJECT_SOURCE_DIR}/data/published.txt)
mkt_embed(mkt_merge chessboard_catalogue ${PROJECT_SOURCE_DIR}/results/8x8/catalogue/tours.txt)
foreach(kind html css js)
  mkt_embed(mkt_merge page_${kind} ${CMAKE_CURRENT_SOURCE_DIR}/formats/page/page.${kind})
endforeach()
