"""The Conan 2 recipe for this checkout: conan create cmake/conan"""
import re
from pathlib import Path

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.cmake import CMake, CMakeToolchain
from conan.tools.files import copy


class Mazelib(ConanFile):
    name = "mazelib"
    description = "Fast, reproducible mazes for games"
    license = "MIT"
    package_type = "header-library"
    settings = "os", "arch", "compiler", "build_type"
    options = {"io": [False, True], "tiled": [False, True]}
    default_options = {"io": False, "tiled": False}

    @property
    def _checkout(self):
        return Path(self.recipe_folder).parent.parent

    def set_version(self):
        project = (self._checkout / "CMakeLists.txt").read_text(encoding="utf-8")
        self.version = re.search(r"project\(mazelib VERSION (\S+)", project)[1]

    def export_sources(self):
        for pattern in "CMakeLists.txt", "LICENSE", "include/*", "cmake/*":
            copy(self, pattern, self._checkout, self.export_sources_folder, excludes="build")

    def requirements(self):
        if self.options.io or self.options.tiled:
            self.requires("nlohmann_json/[>=3.11 <4]")
        if self.options.tiled:
            self.requires("pugixml/[>=1.13 <2]")
            self.requires("zlib/[>=1.2.11 <2]")

    def validate(self):
        if self.settings.compiler.get_safe("cppstd"):
            check_min_cppstd(self, 20)

    def package_id(self):
        self.info.clear()

    def generate(self):
        toolchain = CMakeToolchain(self)
        toolchain.cache_variables.update(MAZELIB_PROGRAMS=False, BUILD_TESTING=False)
        toolchain.generate()

    def build(self):
        CMake(self).configure()

    def package(self):
        CMake(self).install()
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder) / "licenses")

    def package_info(self):
        # find_package reads our own package file, so the targets are those of any other install.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = ["share/cmake/mazelib"]
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
