// What each symbol of a grid stands for: by the legend, the usual symbols and the border.
// docs/formats.md has the rules. Linear time.
#pragma once

#include <mazelib/io/detail/symbol_grid.hpp>
#include <mazelib/io/legend.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

class Roles {
public:
  // Where the symbols are the numbers of pictures, none is a marker, and all but 0 are walls.
  enum class Usual : std::uint8_t { symbols, only_zero };

  explicit Roles(SymbolGrid& grid)
      : grid_(grid), border_(border_of(grid.size)), counts_(0x10000), roles_(0x10000) {
    for (const Token token : grid.tokens) ++counts_[token];
  }

  Role operator[](Token token) const { return roles_[token]; }

  // Gives every symbol of the grid a role, and adds to the grid's `assumed`.
  Validity decide(const Legend& legend, Usual usual) {
    const bool said = !legend.wall.empty() || !legend.floor.empty();
    Validity decided = first_error(
        give(legend.wall, Role::wall), give(legend.floor, Role::floor),
        give(legend.start, Role::start), give(legend.goal, Role::goal),
        [&] {
          return said ? Validity{} : usual == Usual::symbols ? choose_wall() : choose_by_zero();
        },
        [&] { return usual == Usual::symbols ? choose_markers(legend) : Validity{}; });
    if (!decided) return decided;
    if (!legend.wall.empty() || legend.floor.empty()) take_blanks(Role::floor);
    if (!said) choose_floor();
    if (legend.wall.empty() != legend.floor.empty())
      take_rest(legend.wall.empty() ? Role::wall : Role::floor);
    if (unknown().empty()) return {};
    const auto tile = std::find_if(grid_.tokens.begin(), grid_.tokens.end(),
                                   [&](Token token) { return roles_[token] == Role::none; });
    return grid_.error_at(static_cast<Cell>(tile - grid_.tokens.begin()),
                          "could be wall or floor: correct it, or name it in --wall, --floor, "
                          "--start or --goal");
  }

private:
  [[nodiscard]] bool is_free(Token token) const {
    return counts_[token] > 0 && roles_[token] == Role::none;
  }
  bool take(Token token, Role role) {
    if (!is_free(token)) return false;
    roles_[token] = role;
    return true;
  }
  // Beside a floor of 0, a blank is a value that is missing.
  void take_blanks(Role role) {
    if (counts_['0'] == 0 || roles_['0'] == Role::wall || roles_['1'] != Role::wall)
      take(' ', role);
  }
  // A word in a table is damage, and no symbol.
  void take_rest(Role role) {
    for (const Token token : unknown())
      if (grid_.table && token == ' ')
        take_blanks(role);
      else if (is_one_symbol(grid_.alphabet.name(token)))
        take(token, role);
  }
  [[nodiscard]] std::string quoted(Token token) const {
    return in_quotes(grid_.alphabet.name(token));
  }
  [[nodiscard]] Tokens unknown() const {
    Tokens tokens;
    for (Token token = 0; token < static_cast<Token>(grid_.alphabet.size()); ++token)
      if (is_free(token)) tokens.push_back(token);
    return tokens;
  }

  Validity give(std::string_view symbols, Role role) {
    for (const Token token : grid_.alphabet.named(symbols, grid_.table))
      if (!take(token, role) && counts_[token] > 0 && roles_[token] != role)
        return Error{"the legend gives " + quoted(token) + " two meanings"};
    return {};
  }

  // How many tiles of the border are not this symbol.
  [[nodiscard]] std::ptrdiff_t breaks_in_border(Token token) const {
    return std::count_if(border_.begin(), border_.end(),
                         [&](Cell tile) { return grid_.tokens[tile] != token; });
  }

  // The symbol in the corners, if it fills the border but for a few gaps and markers; or else 0.
  [[nodiscard]] Token border_symbol() const {
    const Token corner = grid_.tokens[grid_.size.cell(grid_.size.width() - 1, 0)];
    for (const Token other : {grid_.tokens.front(), grid_.tokens.back()})
      if (other != corner && other != ' ') return 0;
    const bool fills =
        breaks_in_border(corner) <= (std::max<std::ptrdiff_t>)(2, std::ssize(border_) / 5);
    return fills && is_free(corner) && corner != ' ' && corner != '.' ? corner : 0;
  }

  // How many hundredths of the other tiles the largest piece of them holds; 0 if it is tiny.
  [[nodiscard]] std::uint64_t joined(Token wall) const {
    const RectGrid tiles{grid_.size.width(), grid_.size.height()};
    Tokens left = grid_.tokens;
    std::size_t largest = 0;
    for (Cell first = 0; first < left.size(); ++first) {
      std::vector<Cell> piece;
      const auto join = [&](Cell tile) {
        if (tile != no_cell && std::exchange(left[tile], wall) != wall) piece.push_back(tile);
      };
      join(first);
      for (std::size_t done = 0; done < piece.size(); ++done)
        for (const Direction way : directions(tiles)) join(tiles.neighbour(piece[done], way));
      largest = (std::max)(largest, piece.size());
    }
    return largest > 4 ? 100 * std::uint64_t{largest} / (left.size() - counts_[wall]) : 0;
  }
  // Whether the other tiles could be the corridors of a maze.
  [[nodiscard]] bool could_be_wall(Token wall) const {
    return joined(wall) > (breaks_in_border(wall) <= 2 ? 33U : 90U);
  }

  // 0 is floor and the rest are walls. Without a 0, there must be just the border and one other.
  Validity choose_by_zero() {
    const Token border = border_symbol();
    const bool walled = border == '1' || (border != 0 && could_be_wall(border));
    if (walled && border == '0')
      return Error{
          "0 fills the border, so it could be wall or floor: say which with --wall 0 or --floor 0"};
    if (take('0', Role::floor)) {
      take_rest(Role::wall);
      add_phrase(grid_.assumed, "every tile but 0 for walls");
      return {};
    }
    if (!walled || unknown().size() != 2)
      return Error{"no tile is 0, so any could be floor: say which are walls with --wall"};
    take(border, Role::wall);
    take_rest(Role::floor);
    add_phrase(grid_.assumed, quoted(border) + " for walls");
    return {};
  }

  Validity choose_wall() {
    const Tokens walls = grid_.alphabet.characters(usual_walls);
    const auto first =
        std::find_if(walls.begin(), walls.end(), [&](Token t) { return is_free(t); });
    Token wall = first == walls.end() ? 0 : *first;
    const Token border = border_symbol();
    if (border != 0 && std::find(walls.begin(), walls.end(), border) != walls.end()) {
      wall = border;
    } else if (border != 0 && could_be_wall(border)) {
      if (wall != 0)
        return Error{quoted(border) + " fills the border, but walls are usually " + quoted(wall) +
                     ": say which they are with --wall"};
      wall = border;
    }
    if (wall == '1' && breaks_in_border(wall) > 2 && counts_['0'] > 16 && counts_['1'] > 16 &&
        joined('1') < 90 && joined('0') > 95)
      return Error{
          "the 1s join up and the 0s do not, so either could be the walls: say which with --wall"};
    if (wall == walls[0] || wall == walls[1]) {
      take(walls[0], Role::wall);
      take(walls[1], Role::wall);
    } else if (wall != 0) {
      take(wall, Role::wall);
      add_phrase(grid_.assumed, quoted(wall) + " for walls");
    }
    return {};
  }

  // The plain letters, or else the first other marker that is there once.
  bool choose_marker(const UsualMarkers& usual, Role role) {
    bool found = false;
    for (const Token token : grid_.alphabet.characters(usual.plain)) found |= take(token, role);
    Tokens others = grid_.alphabet.characters(usual.others);
    if (grid_.table || counts_['1'] + counts_['0'] > 0) others.push_back(usual.number);
    for (const Token token : others)
      if (!found && (counts_[token] == 1 || token == '3') && take(token, role)) {
        add_phrase(grid_.assumed, quoted(token) + " for " + usual.name);
        found = true;
      }
    return found;
  }

  Validity choose_markers(const Legend& legend) {
    if (legend.start.empty()) choose_marker(usual_starts, Role::start);
    // Pac-Man eats dots, and there G is a ghost.
    const bool pacman = roles_['P'] == Role::start && is_free('.') &&
                        (roles_['%'] == Role::wall || counts_[' '] > 0);
    if (pacman && legend.goal.empty() && is_free('G'))
      return Error{"\"G\" could be the goal, or a ghost where P eats the dots: say which symbol is "
                   "the goal with --goal"};
    if (legend.goal.empty() && !choose_marker(usual_goals, Role::goal) && pacman) {
      take('.', Role::goal);
      add_phrase(grid_.assumed, "each \".\" for a goal");
    }
    // What the legend's own markers displace is floor, as is a capsule.
    if (roles_['P'] == Role::start && roles_['%'] == Role::wall) take('o', Role::floor);
    for (const char letter : std::string_view{"SsGgEe"})
      take(static_cast<Token>(letter), Role::floor);
    return {};
  }

  // The usual ones, or else the only symbol that is left.
  void choose_floor() {
    bool found = roles_[' '] == Role::floor;
    for (const Token token : grid_.alphabet.characters(usual_floors.substr(1)))
      found |= take(token, Role::floor);
    if (roles_['3'] == Role::goal && roles_['2'] == Role::start) take('4', Role::floor); // a route
    const Tokens rest = unknown();
    if (!found && rest.size() == 1 && counts_[rest[0]] < grid_.tokens.size() &&
        is_one_symbol(grid_.alphabet.name(rest[0]))) {
      take(rest[0], Role::floor);
      add_phrase(grid_.assumed, quoted(rest[0]) + " for floor");
    }
  }

  SymbolGrid& grid_;
  std::vector<Cell> border_;
  std::vector<Cell> counts_;
  std::vector<Role> roles_;
};

} // namespace mazelib::detail
