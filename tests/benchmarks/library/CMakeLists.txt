# scripts/bench --wide builds this against the installed library of each side.
cmake_minimum_required(VERSION 3.20)
project(library_benchmark LANGUAGES CXX)

find_package(mkt REQUIRED)
add_executable(library_benchmark main.cpp)
target_link_libraries(library_benchmark PRIVATE mkt::mkt)
