if(NOT TARGET mazelib::io)
  message(STATUS "nlohmann/json was not found, so the game is left out")
  return()
endif()

# Windows has no wcwidth, so there the widths of characters come from fmt's headers.
if(WIN32)
  find_path(FMT_INCLUDE fmt/format.h)
  if(NOT FMT_INCLUDE)
    message(STATUS "fmt was not found, so the game is left out")
    return()
  endif()
  include_directories(SYSTEM ${FMT_INCLUDE})
  add_compile_definitions(FMT_HEADER_ONLY)
endif()

# The campaigns are built in, as string literals.
foreach(name campaign.json tomb.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name})
  file(READ ${name} text)
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"json(@text@)json\"\n" @ONLY)
endforeach()

# The site is built for size, as one whole. Emscripten's -Oz also turns inlining off, which would
# make frames three times slower and the code no smaller.
if(EMSCRIPTEN)
  add_compile_options(-fno-exceptions "$<$<CONFIG:Release>:-Oz;-flto;-finline-functions>")
  add_link_options("$<$<CONFIG:Release>:-Oz;-flto>")
endif()

# Everything that is portable, as two units: reading and building levels, and the screens.
add_library(game_levels STATIC text.cpp levels.cpp save.cpp place.cpp tomb/open.cpp
  arcade/records.cpp)
target_include_directories(game_levels PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(game_levels PUBLIC mazelib::io)
add_library(game_core STATIC
  game.cpp widgets.cpp main_menu.cpp campaign_menu.cpp free_play_menu.cpp pause_menu.cpp
  result_menu.cpp play.cpp play_screen.cpp maze_stage.cpp tomb/stage.cpp
  arcade/arcade_menu.cpp arcade/round_screens.cpp arcade/lanes/rules.cpp arcade/lanes/screen.cpp
  arcade/shooter/sortie.cpp arcade/shooter/screen.cpp arcade/skirmish/battle.cpp
  arcade/skirmish/screen.cpp)
target_link_libraries(game_core PUBLIC game_levels)
set_target_properties(game_levels game_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

find_package(CLI11 QUIET)
if(NOT CLI11_FOUND)
  message(STATUS "CLI11 was not found, so the game is left out")
  return()
endif()

add_library(game_painter STATIC terminal/painter.cpp)
target_link_libraries(game_painter PUBLIC game_core)

add_executable(mazegame
  terminal/main.cpp terminal/options.cpp terminal/console_$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp)
target_link_libraries(mazegame PRIVATE game_painter program_common CLI11::CLI11)

# These run once, so optimising them further would only slow the build.
if(NOT MSVC)
  set_source_files_properties(terminal/options.cpp PROPERTIES COMPILE_OPTIONS -O0)
  target_compile_options(game_levels PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
