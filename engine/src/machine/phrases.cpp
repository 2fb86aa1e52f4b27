#include "machine/phrases.hpp"

#include <utility>

namespace attrition::engine {

[[gnu::noinline]] std::uint32_t note_figures(const Game& game, std::uint32_t id,
                                             const Context& context, const std::int32_t* locals) {
  if (game.log->allowance <= 0 || game.log->sinks != nullptr) return 0;
  const std::uint64_t scanned = game.scanned;
  const std::uint32_t work_limit = game.work_limit;
  const Evaluator read(game, context, locals);
  std::vector<Figure>& figures = game.log->figures;
  const auto first = static_cast<std::uint32_t>(figures.size());
  for (const Phrase::Piece& piece : game.rules.code.phrases[id].pieces) {
    switch (piece.kind) {
      case Phrase::Piece::Kind::text: break;
      case Phrase::Piece::Kind::number: figures.push_back({.number = read(piece.number)}); break;
      case Phrase::Piece::Kind::actor:
        figures.push_back({.actor = game.name(game.first_of(read(piece.actor)))});
        break;
      // To say a card's name is to reveal it.
      case Phrase::Piece::Kind::card:
        figures.push_back({.card = game.kind_of(context.card)});
        break;
    }
  }
  // A game must go the same way with a log as without, so this work is charged to the log.
  game.log->allowance -= static_cast<int>((std::exchange(game.scanned, scanned) - scanned) / 1000);
  game.work_limit = work_limit;
  return first;
}

}  // namespace attrition::engine
