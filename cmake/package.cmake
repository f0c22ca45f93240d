# What a release ships: `cpack` makes an archive and a .deb, and `single_header` one file.

foreach(program mazegen mazegame)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
endforeach()

add_custom_target(single_header
  ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/single/mazelib.hpp
  -P ${PROJECT_SOURCE_DIR}/cmake/single_header.cmake)

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_VENDOR "The mazelib authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nlohmann-json3-dev, libpugixml-dev, zlib1g-dev")
include(CPack)
