find_package(CLI11 QUIET)
find_package(Threads QUIET)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb)
if(NOT (TARGET mazelib::io AND TARGET CLI11::CLI11 AND TARGET Threads::Threads AND STB_INCLUDE_DIR))
  message(STATUS "mazegen is left out: it needs nlohmann/json, CLI11, stb and threads")
  return()
endif()

add_executable(mazegen
  command_line.cpp documents.cpp files.cpp levels.cpp main.cpp output_options.cpp pictures.cpp
  png.cpp recipe_options.cpp render.cpp seed_search.cpp)
target_include_directories(mazegen PRIVATE ..)
target_include_directories(mazegen SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_compile_definitions(mazegen PRIVATE MAZEGEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazegen PRIVATE mazelib::io CLI11::CLI11 Threads::Threads)

# These do so little that they would take longer to optimise than they could ever save.
set_source_files_properties(
  command_line.cpp files.cpp main.cpp output_options.cpp recipe_options.cpp seed_search.cpp
  PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
