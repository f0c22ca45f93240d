# These tests drive the real program through a POSIX shell.
if(TARGET mazegen AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_test_folder(mazegen nlohmann_json::nlohmann_json)
  target_include_directories(test_mazegen SYSTEM PRIVATE ${STB_INCLUDE_DIR})
  target_compile_definitions(test_mazegen PRIVATE MAZEGEN_FOLDER="$<TARGET_FILE_DIR:mazegen>")
  # The time goes to the program, so optimising its tests would only slow the build.
  target_compile_options(test_mazegen PRIVATE -O0)
  add_dependencies(test_mazegen mazegen)
endif()
