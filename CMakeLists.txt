cmake_minimum_required(VERSION 3.20)
project(mkt VERSION 0.1.0 DESCRIPTION "Enumerates magic knight's tours" LANGUAGES CXX)

option(MKT_TESTS "Build the tests" OFF)
option(MKT_BENCHMARKS "Build the benchmarks" OFF)
option(MKT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Targets.cmake)
find_package(fmt REQUIRED)

add_subdirectory(board)
add_subdirectory(enumerator)
add_subdirectory(partition)
add_subdirectory(merge)
add_subdirectory(cli)

if(MKT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
