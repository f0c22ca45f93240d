find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mazebench ${sources})
target_link_libraries(mazebench PRIVATE mazelib::io benchmark::benchmark)
