// A maze or an adventure, built, as the maker shows, saves and prints it.
#pragma once

#include "../../levels.hpp"

#include <mazelib/draw/picture.hpp>

#include <memory>

namespace game::maker {

struct Look {
  bool route = false;
  bool gaps = false;
};

class Sheet {
public:
  virtual ~Sheet() = default;

  [[nodiscard]] virtual Result<std::string> svg() const = 0;
  [[nodiscard]] virtual Result<Picture> pixels(std::int64_t cell_size) const = 0;

  std::string recipe;  // in its usual spelling, with an adventure's attempt
  std::string figures; // a sentence or two
  Cell places = 0;     // the cells and the holes
  bool lacks_gaps = false;
};

// Only an adventure can fail, since it must be proved winnable.
Result<std::unique_ptr<Sheet>> make_sheet(CampaignLevel level, Look look);

} // namespace game::maker
