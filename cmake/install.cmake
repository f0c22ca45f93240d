# Installs the headers, with files for find_package and pkg-config.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/mazelib)
install(DIRECTORY include/mazelib TYPE INCLUDE)
install(TARGETS mazelib EXPORT mazelibTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT mazelibTargets NAMESPACE mazelib:: DESTINATION ${package_dir})
write_basic_package_version_file(mazelibConfigVersion.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/mazelibConfig.cmake ${PROJECT_BINARY_DIR}/mazelibConfigVersion.cmake
  DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_include
  ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/mazelib.pc.in mazelib.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mazelib.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mazelib)
