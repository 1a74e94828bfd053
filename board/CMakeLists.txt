mkt_library(board
  board.cpp
  problem.cpp
  quartes.cpp
  symmetry.cpp
  tour.cpp
  turn.cpp
)
target_link_libraries(mkt_board PRIVATE fmt::fmt)
