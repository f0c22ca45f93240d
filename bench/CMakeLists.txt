find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mazebench ${sources})
target_link_libraries(mazebench PRIVATE mazelib::io benchmark::benchmark)

if(TARGET game_painter)
  target_sources(mazebench PRIVATE game/frame.cpp)
  target_link_libraries(mazebench PRIVATE game_painter)
endif()

add_executable(mazesurvey survey/survey.cpp)
target_link_libraries(mazesurvey PRIVATE mazelib::io)

add_executable(mazeratios survey/any_grid.cpp)
target_link_libraries(mazeratios PRIVATE mazelib::mazelib)

# The peers are optional: those that are installed are timed.
find_package(Boost QUIET CONFIG)
if(TARGET Boost::headers)
  target_link_libraries(mazebench PRIVATE Boost::headers)
  set_property(SOURCE peers.cpp APPEND PROPERTY COMPILE_DEFINITIONS MAZELIB_BENCH_BOOST)
endif()
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(libtcod QUIET IMPORTED_TARGET libtcod)
endif()
if(TARGET PkgConfig::libtcod)
  target_link_libraries(mazebench PRIVATE PkgConfig::libtcod)
  set_property(SOURCE peers.cpp terrain_sight.cpp
    APPEND PROPERTY COMPILE_DEFINITIONS MAZELIB_BENCH_LIBTCOD)
endif()
