mkt_test(catalogue
  SOURCES
    catalogue_test.cpp
    classification_test.cpp
    page_test.cpp
    verifier_test.cpp
    verify_show_test.cpp
  LIBRARIES mkt::merge mkt::test_process mkt::test_tours
)

# chessboard_test.cpp needs results/8x8.
option(MKT_CHESSBOARD_TESTS "Test the catalogue in results/8x8" OFF)
if(MKT_CHESSBOARD_TESTS)
  target_sources(catalogue_test PRIVATE chessboard_test.cpp)
endif()
