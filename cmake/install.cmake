# Installs the headers, with files for find_package and pkg-config.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/mazelib)
install(DIRECTORY include/mazelib TYPE INCLUDE)
install(TARGETS mazelib EXPORT mazelibTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT mazelibTargets NAMESPACE mazelib:: DESTINATION ${package_dir})
set_target_properties(mazelib_io PROPERTIES EXPORT_NAME io)
install(TARGETS mazelib_io EXPORT mazelibIoTargets)
install(EXPORT mazelibIoTargets NAMESPACE mazelib:: DESTINATION ${package_dir})
set_target_properties(mazelib_tiled PROPERTIES EXPORT_NAME tiled)
install(TARGETS mazelib_tiled EXPORT mazelibTiledTargets)
install(EXPORT mazelibTiledTargets NAMESPACE mazelib:: DESTINATION ${package_dir})
# For a host that exports its build tree. A package that it builds itself may be in no export.
export(EXPORT mazelibTargets NAMESPACE mazelib::)
function(export_if_imported name)
  foreach(package IN LISTS ARGN)
    if(NOT TARGET ${package})
      return()
    endif()
    get_target_property(imported ${package} IMPORTED)
    if(NOT imported)
      return()
    endif()
  endforeach()
  export(EXPORT ${name} NAMESPACE mazelib::)
endfunction()
export_if_imported(mazelibIoTargets nlohmann_json::nlohmann_json)
export_if_imported(mazelibTiledTargets nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)
# Few programs notice a new major version, so one that asks for an older version gets this one.
write_basic_package_version_file(mazelibConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/mazelibConfig.cmake ${PROJECT_BINARY_DIR}/mazelibConfigVersion.cmake
  DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_include
  ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/mazelib.pc.in mazelib.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mazelib.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mazelib)
