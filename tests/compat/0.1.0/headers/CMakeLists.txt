cmake_minimum_required(VERSION 3.20)
project(headers LANGUAGES CXX)

find_package(mkt 0.1 REQUIRED)
add_executable(headers main.cpp)
target_link_libraries(headers PRIVATE mkt::mkt)
