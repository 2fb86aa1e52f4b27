#pragma once

#include "bots/repertoire.hpp"
#include "bots/worths.hpp"

namespace attrition::engine {

/// Sets each stat and track to one level after another, and asks what everything that reads it is
/// then worth. It leaves the table as it was, and stops once `appraisals_left` are used up.
void draw_curves(Game& table, const Repertoire& repertoire, Worths& worths, int& appraisals_left);

}  // namespace attrition::engine
