#include <emscripten.h>

#include "hand_written_duel.hpp"

/// The hand-written duel as a WebAssembly module. Returns the number of actions taken.
extern "C" EMSCRIPTEN_KEEPALIVE double play_duels(unsigned games) {
  return static_cast<double>(attrition::bench::play_hand_written_duels(games, 1).actions);
}
