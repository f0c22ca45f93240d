# What mazegen and the terminal game share. It only waits for the system, so it is not optimised.
add_library(program_common STATIC EXCLUDE_FROM_ALL files.cpp system.cpp)
target_include_directories(program_common PUBLIC ..)
target_compile_options(program_common PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(program_common PUBLIC mazelib::mazelib)
set_target_properties(program_common PROPERTIES UNITY_BUILD ON)
