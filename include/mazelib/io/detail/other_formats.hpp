// Formats that are not read as text. Some have rows of numbers too, so they are known by how they
// start.
#pragma once

#include <mazelib/core/detail/text.hpp>
#include <mazelib/core/error.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace mazelib::detail {

inline Validity validate_kind(std::string_view bytes) {
  constexpr const char* picture = "a picture, which mazegen reads as PNG or JPEG";
  constexpr const char* archive = "compressed, as an archive or a workbook is";
  constexpr std::pair<std::string_view, const char*> kinds[] = {
      {"\x89PNG", picture},    {"\xFF\xD8\xFF", picture}, {"GIF8", picture},
      {"/* XPM", picture},     {"%PDF-", "a PDF"},        {"%!PS", "PostScript"},
      {"{\\rtf", "rich text"}, {"PK\x03\x04", archive},   {"\x1F\x8B", archive}};
  const std::string_view text = trimmed(bytes);
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const char* kind = nullptr;
  for (const auto& [start, name] : kinds)
    if (text.starts_with(start)) kind = name;
  // These could start a title, but for their zero bytes.
  if (const std::string_view head = bytes.substr(0, 32); head.find('\0') != std::string_view::npos)
    for (const std::string_view sign : {"BM", "WEBP", "II*", "MM", "ftyp"})
      if (head.find(sign) <= 8) kind = picture;
  // Netpbm's P1 to P7 could be a title too, but not above a map's walls or a table's commas.
  const std::string_view first = trimmed(Lines{text}.next().text);
  const std::string_view word = first.substr(0, first.find(' '));
  if (word.size() == 2 && word >= "P1" && word <= "P7" &&
      first.find_first_not_of("0123456789 ", 2) == std::string_view::npos && !has("##") &&
      !has(","))
    kind = picture;
  const bool xml = text.starts_with('<') && (has("</") || has("/>"));
  if (xml) kind = "XML or HTML";
  if ((xml || text.starts_with('{')) && has("tilewidth"))
    kind = "a Tiled map, which read_tiled reads";
  if (kind == nullptr) return {};
  return Error{std::string{"the file cannot be read as text: it is "} + kind};
}

} // namespace mazelib::detail
