cmake_minimum_required(VERSION 3.21)
project(mazelib VERSION 1.0.0 DESCRIPTION "Fast, reproducible mazes for games" LANGUAGES CXX)

include(GNUInstallDirs)

add_library(mazelib INTERFACE)
add_library(mazelib::mazelib ALIAS mazelib)
target_compile_features(mazelib INTERFACE cxx_std_20)
target_include_directories(mazelib INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

find_package(nlohmann_json 3.11 QUIET)
if(TARGET nlohmann_json::nlohmann_json)
  add_library(mazelib_io INTERFACE)
  add_library(mazelib::io ALIAS mazelib_io)
  set_target_properties(mazelib_io PROPERTIES EXPORT_NAME io)
  target_link_libraries(mazelib_io INTERFACE mazelib nlohmann_json::nlohmann_json)
endif()

# Inside someone else's build, the libraries above are all that we add.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(cmake/developer.cmake)

foreach(folder examples examples/mazegen examples/game)
  if(MAZELIB_PROGRAMS AND EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MAZELIB_BENCHMARKS)
  add_subdirectory(bench)
endif()
