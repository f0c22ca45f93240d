// How a sortie looks.
#pragma once

#include "sortie.hpp"

#include <mazelib/draw/markers.hpp>

namespace game::shooter {

void draw_craft(ShapeList& shapes, const Pen& pen, const Craft& craft, Vec2 at, Millis now);
void draw_prize(ShapeList& shapes, const Pen& pen, Prize prize, Vec2 at, Millis now);
// The maze as far as it is known, and what is in view, `ahead` of the last step. The view is moved
// to the ship.
void draw_sortie(ShapeList& shapes, View view, const Sortie& sortie, Millis ahead);

} // namespace game::shooter
