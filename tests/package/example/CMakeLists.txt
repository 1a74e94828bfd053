# Another project, which uses the installed library.
cmake_minimum_required(VERSION 3.20)
project(example LANGUAGES CXX)

find_package(mkt 0.1 REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE mkt::mkt)
