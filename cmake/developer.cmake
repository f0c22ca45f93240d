# Settings for building mazelib's own programs, tests and benchmarks.

option(BUILD_TESTING "Build the tests" ON)
option(MAZELIB_PROGRAMS "Build mazegen, the game and the examples" ON)
option(MAZELIB_BENCHMARKS "Build the benchmarks" OFF)
option(MAZELIB_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Games build us at -O2, so that is what we test and time.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${MAZELIB_WERROR})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The generator expression keeps multi-configuration generators from adding a subfolder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()
