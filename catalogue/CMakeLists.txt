find_package(ICU REQUIRED COMPONENTS uc)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

mkt_library(catalogue
  catalogue.cpp
  catalogue_files.cpp
  class_forms.cpp
  class_sort.cpp
  classification.cpp
  families.cpp
  formats/caption.cpp
  formats/escape.cpp
  formats/figure.cpp
  formats/page.cpp
  formats/records.cpp
  formats/result.cpp
  formats/svg.cpp
  formats/text.cpp
  formats/tikz.cpp
  grid_writer.cpp
  known_tours.cpp
  listing.cpp
  names.cpp
  orientation.cpp
  tour_set.cpp
  verifier.cpp
)
target_link_libraries(mkt_catalogue PUBLIC mkt::reading PRIVATE fmt::fmt ICU::uc)
target_include_directories(mkt_catalogue SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
mkt_embed(mkt_catalogue published_tours ${PROJECT_SOURCE_DIR}/data/published.txt)
mkt_embed(mkt_catalogue magic_8x8 ${PROJECT_SOURCE_DIR}/data/8x8-magic.txt)
mkt_embed(mkt_catalogue diagonally_magic_12x12 ${PROJECT_SOURCE_DIR}/data/12x12-diagonally-magic.txt)
foreach(kind html css)
  mkt_embed(mkt_catalogue page_${kind} ${CMAKE_CURRENT_SOURCE_DIR}/formats/page/page.${kind})
endforeach()
# Each part of the script uses only those before it.
set(parts drawing tours families searching choosing view saving cards controls)
list(TRANSFORM parts REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/formats/page/\\0.js")
mkt_embed(mkt_catalogue page_js ${parts})
