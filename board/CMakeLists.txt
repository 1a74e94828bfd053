mkt_library(board
  board.cpp
  problem.cpp
  symmetry.cpp
  tour.cpp
)
target_link_libraries(mkt_board PRIVATE fmt::fmt)
