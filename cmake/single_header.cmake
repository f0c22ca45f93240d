# Joins the library into one header: cmake -DOUTPUT=mazelib.hpp -P cmake/single_header.cmake

cmake_minimum_required(VERSION 3.21)
set(root ${CMAKE_CURRENT_LIST_DIR}/..)

# Appends a header to the output, after those that it includes, unless it is there already.
function(append header)
  get_property(done GLOBAL PROPERTY done_${header})
  if(done)
    return()
  endif()
  set_property(GLOBAL PROPERTY done_${header} TRUE)
  file(READ ${root}/include/${header} text)
  string(REGEX MATCHALL "#include <mazelib/[^>]+" lines "${text}")
  foreach(line IN LISTS lines)
    string(REPLACE "#include <" "" included "${line}")
    append(${included})
  endforeach()
  string(REGEX REPLACE "(#include <mazelib/[^>]+>|#pragma once)\n" "" text "${text}")
  file(APPEND ${OUTPUT} "\n// ---- ${header}\n${text}")
endfunction()

file(READ ${root}/LICENSE license)
file(WRITE ${OUTPUT} "/* mazelib in one header. Define MAZELIB_WITH_IO for io/, which needs "
  "nlohmann/json,\nand MAZELIB_WITH_TILED too for read_tiled, which needs pugixml and zlib.\n\n${license}*/\n#pragma once\n")
append(mazelib/adventure.hpp)
append(mazelib/terrain.hpp)
file(APPEND ${OUTPUT} "\n#ifdef MAZELIB_WITH_IO\n")
append(mazelib/io.hpp)
file(APPEND ${OUTPUT} "\n#ifdef MAZELIB_WITH_TILED\n")
append(mazelib/io/read_tiled.hpp)
file(APPEND ${OUTPUT} "#endif\n#endif\n")
