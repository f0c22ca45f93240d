#include "records.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace game {
namespace {

Reading read_figures(const std::string& text, Records::Figures& figures) {
  const auto document = nlohmann::json::parse(text, nullptr, false);
  const auto version = document.find("version"), list = document.find("figures");
  if (version == document.end() || !version->is_number_unsigned()) return Reading::damaged;
  if (*version > 1) return Reading::too_new;
  if (list == document.end() || !list->is_object()) return Reading::damaged;
  Records::Figures found;
  for (auto figure = list->begin(); figure != list->end(); ++figure) {
    if (!figure->is_number_unsigned() || figure->get<std::uint64_t>() > Records::most)
      return Reading::damaged;
    found[figure.key()] = figure->get<int>();
  }
  figures = std::move(found);
  return Reading::whole;
}

std::string write_figures(const Records::Figures& figures) {
  nlohmann::json document{{"version", 1}, {"figures", nlohmann::json::object()}};
  for (const auto& [name, figure] : figures) document["figures"][name] = figure;
  return document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

} // namespace

int Records::operator[](std::string_view name) const {
  const auto found = figures_.find(name);
  return found == figures_.end() ? 0 : found->second;
}

void Records::change(std::function<void(Figures&)> edit) {
  edit(figures_);
  unstored_.push_back(std::move(edit));
  refresh();
}

void Records::raise(std::string_view name, int figure) {
  if (figure <= (*this)[name]) return;
  change([key = std::string{name}, figure](Figures& saved) {
    saved[key] = std::max(saved[key], figure);
  });
}

void Records::refresh() {
  Figures stored;
  const auto read = [&](const std::string& text) { return read_figures(text, stored); };
  const auto write = [&]() -> std::optional<std::string> {
    figures_ = stored;
    for (const auto& edit : unstored_) edit(figures_);
    for (auto& [name, figure] : figures_) figure = std::clamp(figure, 0, most);
    return figures_ == stored ? std::nullopt : std::optional{write_figures(figures_)};
  };
  news = revise(storage_, read, write);
  if (news.find(not_saved) == std::string::npos) unstored_.clear();
}

} // namespace game
