# Another project, which builds the library from the git URL in MKT_GIT_URL.
cmake_minimum_required(VERSION 3.20)
project(example LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(mkt GIT_REPOSITORY ${MKT_GIT_URL} GIT_TAG ${MKT_GIT_TAG})
FetchContent_MakeAvailable(mkt)

add_executable(example ../example/main.cpp)
target_link_libraries(example PRIVATE mkt::mkt)
