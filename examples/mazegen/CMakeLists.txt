find_package(CLI11 QUIET)
find_package(Threads QUIET)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb)
if(NOT (TARGET mazelib::tiled AND TARGET CLI11::CLI11 AND TARGET Threads::Threads AND STB_INCLUDE_DIR))
  message(STATUS "mazegen is left out: it needs nlohmann/json, pugixml, zlib, CLI11, stb and threads")
  return()
endif()

add_library(mazegen_work OBJECT
  levels.cpp routes.cpp render.cpp pictures.cpp walks.cpp scan/lanes.cpp
  documents.cpp scan/scan.cpp scan/tile_maze.cpp)
target_include_directories(mazegen_work PRIVATE ..)
target_link_libraries(mazegen_work PUBLIC mazelib::tiled)

# Below -O3, g++ takes these loops over pixels one pixel at a time.
add_library(mazegen_pixels OBJECT
  codecs.cpp jpeg.cpp png_writer.cpp scan/bitmap.cpp scan/distance_map.cpp scan/ink.cpp
  scan/outline.cpp scan/tracing.cpp)
target_include_directories(mazegen_pixels SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_compile_options(mazegen_pixels PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
target_link_libraries(mazegen_pixels PUBLIC mazelib::mazelib ZLIB::ZLIB)

# The rest does so little that optimising it would only slow the build.
add_library(mazegen_options OBJECT
  command_line.cpp delivery.cpp files.cpp output_options.cpp recipe_options.cpp seed_search.cpp
  size_forecast.cpp solving.cpp main.cpp)
target_compile_definitions(mazegen_options PRIVATE MAZEGEN_VERSION="${PROJECT_VERSION}")
target_compile_options(mazegen_options PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(mazegen_options PUBLIC
  mazelib::tiled program_common CLI11::CLI11 Threads::Threads)

# The linker keeps the first copy of each inline function, so the unoptimised ones come last.
add_executable(mazegen)
target_link_libraries(mazegen PRIVATE mazegen_work mazegen_pixels mazegen_options)

# Files that use the same templates are compiled together.
set_target_properties(mazegen_work mazegen_pixels mazegen_options PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(png_writer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Loading the shared C++ library takes longer than making a 100x100 maze.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" MAZEGEN_STATIC_RUNTIME)
if(MAZEGEN_STATIC_RUNTIME AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_link_options(mazegen PRIVATE $<$<CONFIG:Release>:-static-libstdc++ -static-libgcc>)
endif()
