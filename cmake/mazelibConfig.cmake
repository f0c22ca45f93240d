# find_package(mazelib) gives mazelib::mazelib, and mazelib::io where nlohmann/json is found.

include(${CMAKE_CURRENT_LIST_DIR}/mazelibTargets.cmake)

find_package(nlohmann_json 3.11 QUIET)
if(TARGET nlohmann_json::nlohmann_json AND NOT TARGET mazelib::io)
  add_library(mazelib::io INTERFACE IMPORTED)
  target_link_libraries(mazelib::io INTERFACE mazelib::mazelib nlohmann_json::nlohmann_json)
endif()

if(mazelib_FIND_REQUIRED_io AND NOT TARGET mazelib::io)
  set(mazelib_FOUND FALSE)
  set(mazelib_NOT_FOUND_MESSAGE "mazelib::io needs nlohmann/json 3.11 or later")
endif()
