# An overlay port for the checkout that it lies in. A feature only brings in packages: our package
# file makes a target for each component whose packages it finds.
set(VCPKG_BUILD_TYPE release)
get_filename_component(checkout "${CURRENT_PORT_DIR}/../../.." ABSOLUTE)

vcpkg_cmake_configure(SOURCE_PATH "${checkout}" OPTIONS -DMAZELIB_PROGRAMS=OFF -DBUILD_TESTING=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH share/cmake/mazelib)
file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/doc")
vcpkg_install_copyright(FILE_LIST "${checkout}/LICENSE")
