# A game that gets mazelib from a package manager, which must have put it under FROM.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

find_package(mazelib REQUIRED COMPONENTS io tiled)
cmake_path(IS_PREFIX FROM ${mazelib_DIR} NORMALIZE from_manager)
if(NOT from_manager OR NOT mazelib_VERSION STREQUAL VERSION)
  message(FATAL_ERROR "found ${mazelib_VERSION} in ${mazelib_DIR}, not ${VERSION} in ${FROM}")
endif()

add_executable(game ../first_maze.cpp ../tiled.cpp)
target_link_libraries(game PRIVATE mazelib::mazelib mazelib::io mazelib::tiled)
