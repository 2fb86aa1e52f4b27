#pragma once

#include "sheets/reader/sentences.hpp"

// How much of a card an unread sentence keeps out of force, besides itself.

namespace attrition::engine::sheet {

/// "Play this only at night", "Requires a forge": without it, the card would be a stronger one.
bool restricts_play(Words words);

/// "Choose a city", "Roll a die", "At dawn:": no later sentence is something that the card just
/// does.
bool governs_the_rest(Words words);

/// "When it rains, sing", "Look at three cards": the rest of its line may depend on it.
bool governs_its_line(Words words);

}  // namespace attrition::engine::sheet
