#pragma once

#include <cstdint>
#include <string>

#include "sheets/reader/match.hpp"

namespace attrition::engine::sheet {

/// Something in a card's text that the designer could teach the reader.
struct Unknown {
  enum Kind : std::uint8_t { phrase, keyword, resource, trigger, condition, column };

  Kind kind = phrase;
  std::string words;  ///< As a key of `[phrases]`, with gaps for its numbers; or a resource's name.

  friend bool operator==(const Unknown&, const Unknown&) = default;
  friend bool operator<(const Unknown& one, const Unknown& other) {
    return one.kind != other.kind ? one.kind < other.kind : one.words < other.words;
  }
};

/// The resource in "gain 2 ore" or "+1 Action", if that is all of the words; else empty.
std::string unknown_resource(Match at);

/// All of the words. One lesson serves "Dazzle a creature" and "Dazzle all enemies", so somebody at
/// the end is a gap.
Unknown unknown_phrase(const Match& at);

Unknown unknown_in(Words words, Unknown::Kind kind);

}  // namespace attrition::engine::sheet
