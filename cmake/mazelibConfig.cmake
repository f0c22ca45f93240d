# find_package(mazelib) gives mazelib::mazelib, and mazelib::io where nlohmann/json is found.
# mazelib::tiled must be asked for, since its packages' targets could clash with a host's own.

include(${CMAKE_CURRENT_LIST_DIR}/mazelibTargets.cmake)

find_package(nlohmann_json 3.11 QUIET)
if(TARGET nlohmann_json::nlohmann_json AND NOT TARGET mazelib::io)
  include(${CMAKE_CURRENT_LIST_DIR}/mazelibIoTargets.cmake)
  target_link_libraries(mazelib::io INTERFACE nlohmann_json::nlohmann_json)
endif()

if("tiled" IN_LIST mazelib_FIND_COMPONENTS AND TARGET mazelib::io AND NOT TARGET mazelib::tiled)
  if(NOT TARGET pugixml::pugixml)
    find_package(pugixml QUIET)
  endif()
  find_package(ZLIB QUIET)
  if(TARGET pugixml::pugixml AND TARGET ZLIB::ZLIB)
    include(${CMAKE_CURRENT_LIST_DIR}/mazelibTiledTargets.cmake)
    target_link_libraries(mazelib::tiled INTERFACE pugixml::pugixml ZLIB::ZLIB)
  endif()
endif()

# A component is a target's name.
foreach(mazelib_component IN ITEMS io ${mazelib_FIND_COMPONENTS})
  if(TARGET mazelib::${mazelib_component})
    set(mazelib_${mazelib_component}_FOUND TRUE)
    continue()
  endif()
  set(mazelib_${mazelib_component}_FOUND FALSE)
  if(mazelib_FIND_REQUIRED_${mazelib_component})
    set(mazelib_FOUND FALSE)
    string(CONCAT mazelib_NOT_FOUND_MESSAGE "mazelib::${mazelib_component} is missing: "
      "the components are io, which needs nlohmann/json 3.11 or later, "
      "and tiled, which also needs pugixml and zlib")
  endif()
endforeach()
unset(mazelib_component)
