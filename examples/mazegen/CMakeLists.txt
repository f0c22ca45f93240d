find_package(CLI11 QUIET)
find_package(Threads QUIET)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb)
if(NOT (TARGET mazelib::tiled AND TARGET CLI11::CLI11 AND TARGET Threads::Threads AND STB_INCLUDE_DIR))
  message(STATUS "mazegen is left out: it needs nlohmann/json, pugixml, zlib, CLI11, stb and threads")
  return()
endif()

add_library(mazegen_work OBJECT
  levels.cpp routes.cpp render.cpp pictures.cpp walks.cpp documents.cpp codecs.cpp
  scan/ink.cpp scan/outline.cpp scan/scan.cpp scan/tracing.cpp)
target_include_directories(mazegen_work SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_include_directories(mazegen_work PRIVATE ..)
target_link_libraries(mazegen_work PUBLIC mazelib::tiled)

# The rest does so little that optimising it would only slow the build. It is linked last, so the
# optimised copy of each inline function is the one that is kept.
add_executable(mazegen
  command_line.cpp delivery.cpp files.cpp output_options.cpp recipe_options.cpp seed_search.cpp
  size_forecast.cpp solving.cpp main.cpp)
target_compile_definitions(mazegen PRIVATE MAZEGEN_VERSION="${PROJECT_VERSION}")
target_compile_options(mazegen PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(mazegen PRIVATE mazegen_work program_common CLI11::CLI11 Threads::Threads)

# Files that use the same templates are compiled together.
set_target_properties(mazegen_work PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)
set_target_properties(mazegen PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Loading the shared C++ library takes longer than making a 100x100 maze.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" MAZEGEN_STATIC_RUNTIME)
if(MAZEGEN_STATIC_RUNTIME AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_link_options(mazegen PRIVATE $<$<CONFIG:Release>:-static-libstdc++ -static-libgcc>)
endif()
