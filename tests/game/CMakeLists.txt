if(NOT TARGET mazegame)
  return()
endif()

add_executable(test_game
  campaign.cpp screens.cpp dark.cpp saves.cpp place.cpp endings.cpp seeing.cpp tomb.cpp
  save_file.cpp terminal_bytes.cpp arcade.cpp lanes.cpp shooter.cpp skirmish.cpp)
if(UNIX)
  target_sources(test_game PRIVATE pseudo_terminal.cpp)
  target_compile_definitions(test_game PRIVATE MAZEGAME="$<TARGET_FILE:mazegame>")
  add_dependencies(test_game mazegame)
endif()
set_target_properties(test_game PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# The work is done in the game's own objects, which are optimised.
target_compile_options(test_game PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(test_game PRIVATE test_support game_painter program_common)
add_test(NAME game COMMAND test_game)
