#include <utility>

#include "document/utf8.hpp"
#include "language/parser.hpp"

// Text with holes in braces, for `say` and a track's `explain`.

namespace attrition::engine {
namespace {

/// In a whole ruleset. Each is compiled up to three times.
constexpr int max_holes = 20'000;

}  // namespace

std::uint32_t Parser::phrase(std::string_view text, std::size_t start) {
  Phrase made;
  std::size_t literal = 0;  // Where the text that is not yet in a piece starts.
  const auto add_text = [&](std::size_t end) {
    if (end > literal) made.pieces.emplace_back().text = text.substr(literal, end - literal);
  };
  for (std::size_t open = text.find('{'); open != std::string_view::npos;
       open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{}", open + 1);
    if (close == std::string_view::npos || text[close] == '{') continue;
    std::optional<Phrase::Piece> piece =
        hole(text.substr(open + 1, close - open - 1), start + open + 1);
    if (!piece) continue;
    add_text(open);
    made.pieces.push_back(std::move(*piece));
    literal = close + 1;
  }
  add_text(text.size());
  code_.phrases.push_back(std::move(made));
  return static_cast<std::uint32_t>(code_.phrases.size() - 1);
}

/// A hole is tried as a number, as the card, and as an actor. Failing those, it stays as text.
std::optional<Phrase::Piece> Parser::hole(std::string_view text, std::size_t start) {
  using Kind = Phrase::Piece::Kind;
  Findings& findings = compiler_.findings;
  findings.require_within_limit(node_.place, ++compiler_.holes, max_holes, "{…} in texts");
  const bool target_used = compiler_.target_used;
  const std::size_t terms = code_.terms.size();
  const std::size_t selections = code_.selections.size();
  std::string why;
  for (const Kind as : {Kind::number, Kind::card, Kind::actor}) {
    Parser trial(compiler_, node_,
                 {context_.what, context_.has & ~Surroundings::luck, context_.mechanic}, text,
                 start);
    trial.mute();
    trial.outer_ = this;
    Phrase::Piece piece;
    piece.kind = as;
    const Token& first = trial.peek();
    if (as == Kind::number) {
      piece.number = trial.expression();
    } else if (as == Kind::actor) {
      piece.actor = trial.who();
    } else if (is_word(first, "card", names_.groups)) {
      trial.need(Surroundings::card, trial.next());
    } else {
      continue;
    }
    trial.finish();
    if (!trial.has_failed_) return piece;
    // Only a lone word is surely meant as the card or an actor.
    const bool is_meant = trial.tokens_.size() == 2 && (as == Kind::card || who_word(first.text));
    if (as == Kind::number || is_meant) why = trial.complaint();
    compiler_.target_used = target_used;
    code_.terms.resize(terms);
    code_.selections.resize(selections);
  }

  if (findings.takes_warnings()) {
    findings.warn(findings.place_in(node_, start - 1),
                  in_quotes('{' + std::string(text) + '}') + " is shown as it is written: " + why);
  }
  return std::nullopt;
}

}  // namespace attrition::engine
