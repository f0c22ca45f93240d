// The everyday include: core/ to draw/. See recipe.hpp, adventure.hpp and io.hpp for the rest.
#pragma once
