mkt_library(board
  board.cpp
  cycles.cpp
  givens.cpp
  problem.cpp
  quartes.cpp
  symmetry.cpp
  theory.cpp
  tour.cpp
  turn.cpp
)
target_link_libraries(mkt_board PUBLIC mkt::support PRIVATE fmt::fmt)
