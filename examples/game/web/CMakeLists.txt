# mazeweb: the game as a static site, in <build>/web.

set(site ${PROJECT_BINARY_DIR}/web)
add_library(game_maker OBJECT maker/form.cpp maker/sheet.cpp maker/bridge.cpp)
target_link_libraries(game_maker PRIVATE game_levels)
set_target_properties(game_maker PROPERTIES UNITY_BUILD ON)

add_executable(game_wasm bridge.cpp)
target_link_libraries(game_wasm PRIVATE game_core game_maker)
set_target_properties(game_wasm PROPERTIES OUTPUT_NAME core SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${site})
target_link_options(game_wasm PRIVATE --bind --no-entry -sMODULARIZE=1 -sEXPORT_NAME=loadCore
  -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sDYNAMIC_EXECUTION=0)

add_custom_target(mazeweb ALL
  ${CMAKE_COMMAND} -DFROM=${CMAKE_CURRENT_SOURCE_DIR} -DTO=${site}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake)
add_dependencies(mazeweb game_wasm)
