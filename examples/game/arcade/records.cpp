#include "records.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace game {
namespace {

using Figures = std::map<std::string, int, std::less<>>;

Reading read_figures(const std::string& text, Figures& figures) {
  if (text.size() > 100'000) return Reading::damaged; // parsing takes far more memory than that
  const auto document = nlohmann::json::parse(text, nullptr, false);
  const auto version = document.find("version"), list = document.find("figures");
  if (version == document.end() || !version->is_number_unsigned()) return Reading::damaged;
  if (*version > 1) return Reading::too_new;
  if (list == document.end() || !list->is_object()) return Reading::damaged;
  Figures found;
  for (auto figure = list->begin(); figure != list->end(); ++figure) {
    if (!figure->is_number_unsigned() || figure->get<std::uint64_t>() > Records::most)
      return Reading::damaged;
    found[figure.key()] = figure->get<int>();
  }
  figures = std::move(found);
  return Reading::whole;
}

std::string write_figures(const Figures& figures) {
  nlohmann::json document{{"version", 1}, {"figures", nlohmann::json::object()}};
  for (const auto& [name, figure] : figures) document["figures"][name] = figure;
  return document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

} // namespace

int Records::operator[](std::string_view name) const {
  const auto found = figures_.find(name);
  return found == figures_.end() ? 0 : found->second;
}

void Records::raise(std::string_view name, int figure) {
  figure = std::min(figure, most);
  if (figure <= (*this)[name]) return;
  figures_[std::string{name}] = figure;
  refresh();
}

void Records::refresh() {
  Figures stored;
  const auto read = [&](const std::string& text) { return read_figures(text, stored); };
  news = revise(storage_, read, [&]() -> std::optional<std::string> {
    for (const auto& [name, figure] : stored) figures_[name] = std::max(figures_[name], figure);
    return figures_ == stored ? std::nullopt : std::optional{write_figures(figures_)};
  });
}

} // namespace game
