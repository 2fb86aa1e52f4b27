#include "sheets/reader/phrase_index.hpp"

#include <algorithm>
#include <bitset>
#include <map>

#include "document/strings.hpp"

namespace attrition::engine::sheet {
namespace {

using PhraseSet = std::bitset<phrases.size()>;
/// By the words, and the signs `#` and `&`, with which they can start.
using Index = std::map<std::string_view, PhraseSet>;

void add_choices(Index& index, std::string_view choices, std::size_t phrase) {
  for (const std::string_view word : split_at('|', choices)) {
    const auto is_it = [&](const Synonyms& group) { return group.name == word; };
    const auto group = std::find_if(synonyms.begin(), synonyms.end(), is_it);
    if (group != synonyms.end()) {
      add_choices(index, group->words, phrase);
    } else {
      index[word].set(phrase);
    }
  }
}

Index make_index() {
  Index index;
  for (std::size_t phrase = 0; phrase < phrases.size(); ++phrase) {
    for (const std::string_view part : split_at(' ', without_subject(phrases[phrase].pattern))) {
      add_choices(index, part.substr(0, part.find('?')), phrase);
      if (!part.ends_with('?')) break;
    }
  }
  return index;
}

}  // namespace

std::string_view without_subject(std::string_view pattern) {
  return pattern[0] == '@' ? pattern.substr(pattern.find(' ') + 1) : pattern;
}

std::vector<const Phrase*> phrases_starting(const Match& at) {
  static const Index index = make_index();
  if (at.rest.empty()) return {};
  PhraseSet wanted;
  if (const auto found = index.find(at.rest[0]); found != index.end()) wanted = found->second;
  Match tried = at.fresh();
  if (tried.take_number()) wanted |= index.at("#");
  tried.rest = at.rest;
  if (tried.take_bonus()) wanted |= index.at("&");
  std::vector<const Phrase*> found;
  for (std::size_t phrase = 0; phrase < phrases.size() && wanted.any(); ++phrase) {
    if (wanted[phrase]) found.push_back(&phrases[phrase]);
  }
  return found;
}

}  // namespace attrition::engine::sheet
