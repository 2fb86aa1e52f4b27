#pragma once

#include <cstdint>

#include "machine/evaluator.hpp"

namespace attrition::engine {

/// Logs what the pieces of Code::phrases[id] stand for just now, and returns where they start in
/// Log::figures. The game must have a log.
std::uint32_t note_figures(const Game& game, std::uint32_t id, const Context& context,
                           const std::int32_t* locals = nullptr);

}  // namespace attrition::engine
