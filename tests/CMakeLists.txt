find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 was not found, so the tests are left out")
  return()
endif()
find_package(Threads REQUIRED)

# Tests keep their asserts in every build type, and -O1 halves their compile time.
string(REGEX REPLACE "[-/]DNDEBUG" "" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
string(REPLACE "-O2" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_library(test_support OBJECT support/main.cpp support/allocations.cpp)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC CATCH_CONFIG_FAST_COMPILE)
target_compile_options(test_support PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(test_support PUBLIC mazelib::mazelib Threads::Threads
  $<IF:$<VERSION_GREATER_EQUAL:${Catch2_VERSION},3>,Catch2::Catch2WithMain,Catch2::Catch2>)

# One program a folder, compiled as one unit so that each template is instantiated once.
function(add_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*.cpp)
  add_executable(test_${folder} ${sources})
  set_target_properties(test_${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
  add_test(NAME ${folder} COMMAND test_${folder})
endfunction()

# For tests that would take longer to optimise than they take to run.
function(add_unoptimised_test_folder folder)
  add_test_folder(${folder} ${ARGN})
  target_compile_options(test_${folder} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()

foreach(folder core generate navigate play terrain adventure)
  add_test_folder(${folder})
endforeach()
foreach(folder topology geometry draw crowd recipe pinned)
  add_unoptimised_test_folder(${folder})
endforeach()
if(TARGET mazelib::io)
  add_unoptimised_test_folder(io mazelib::io)
  add_unoptimised_test_folder(careless mazelib::io)
  target_compile_definitions(test_careless PRIVATE NDEBUG) # what a release build must survive
endif()
if(TARGET mazelib::tiled)
  add_unoptimised_test_folder(tiled mazelib::tiled)
endif()
add_subdirectory(mazegen)
add_subdirectory(game)
add_subdirectory(tiny)
