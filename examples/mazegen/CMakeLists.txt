find_package(CLI11 QUIET)
find_package(Threads QUIET)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb)
if(NOT (TARGET mazelib::io AND TARGET CLI11::CLI11 AND TARGET Threads::Threads AND STB_INCLUDE_DIR))
  message(STATUS "mazegen is left out: it needs nlohmann/json, CLI11, stb and threads")
  return()
endif()

# This part does so little that optimising it would only slow the build.
add_library(mazegen_front OBJECT
  command_line.cpp files.cpp output_options.cpp recipe_options.cpp seed_search.cpp main.cpp)
target_include_directories(mazegen_front PUBLIC ..)
target_compile_definitions(mazegen_front PRIVATE MAZEGEN_VERSION="${PROJECT_VERSION}")
target_compile_options(mazegen_front PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(mazegen_front PUBLIC mazelib::io Threads::Threads PRIVATE CLI11::CLI11)

add_executable(mazegen levels.cpp render.cpp pictures.cpp documents.cpp png.cpp)
target_include_directories(mazegen SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(mazegen PRIVATE mazegen_front)

# Files that use the same templates are compiled together.
set_target_properties(mazegen_front PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_target_properties(mazegen PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 3)

# Loading the shared C++ library takes longer than making a 100x100 maze.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" MAZEGEN_STATIC_RUNTIME)
if(MAZEGEN_STATIC_RUNTIME AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_link_options(mazegen PRIVATE $<$<CONFIG:Release>:-static-libstdc++ -static-libgcc>)
endif()
