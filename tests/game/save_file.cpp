#include "rig.hpp"

#include <game/terminal/save_file.hpp>

#include <random>

namespace save_file_test {

using namespace rig;

TEST_CASE("a save is kept, and named, in a folder that no code page can spell") {
  const std::string name = join("café 迷路 ", std::random_device{}());
  const common::Path folder = std::filesystem::temp_directory_path() / common::path_of(name);
  SaveFile file{folder / "progress.json"};
  REQUIRE(file.lock());
  CHECK(file.write("old"));
  CHECK(file.write("new"));
  CHECK(*file.read() == "new");
  CHECK_THAT(*file.set_aside(), has(name));
  CHECK(!*file.read());
  file.unlock();
  CHECK(std::filesystem::remove_all(folder) == 3); // with the lock, and the save that is set aside
}

} // namespace save_file_test
