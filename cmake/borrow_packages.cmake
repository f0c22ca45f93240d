# A cross-compiler must not see the host's /usr/include, but the host's header-only packages suit
# any target. This copies them, with their CMake files, into a prefix of their own.

set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
foreach(part include/nlohmann include/CLI include/fmt include/stb include/catch2
    share/cmake/nlohmann_json share/cmake/CLI11 lib/cmake/Catch2)
  if(EXISTS /usr/${part})
    file(COPY /usr/${part}/ DESTINATION ${borrowed}/${part})
  endif()
endforeach()
# Catch2 2.13's package insists on a library that the tests do not link.
file(MAKE_DIRECTORY ${borrowed}/lib)
file(TOUCH ${borrowed}/lib/libCatch2WithMain.a)
list(APPEND CMAKE_FIND_ROOT_PATH ${borrowed})
list(APPEND CMAKE_PREFIX_PATH ${borrowed})

# pugixml is compiled, so the host's is of no use. Where the target has none, as with Debian's
# MinGW, the programs read Tiled maps in JSON and refuse those in XML.
find_package(pugixml QUIET)
if(NOT TARGET pugixml::pugixml)
  add_library(pugixml::pugixml INTERFACE IMPORTED)
  target_compile_definitions(pugixml::pugixml INTERFACE MAZELIB_NO_PUGIXML)
endif()
