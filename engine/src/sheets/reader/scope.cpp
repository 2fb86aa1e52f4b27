#include "sheets/reader/scope.hpp"

#include "sheets/reader/match.hpp"

namespace attrition::engine::sheet {

bool restricts_play(Words words) {
  if (fits(words[0],
           "requires|require|requirement|prerequisite|only|cost|costs|pay|spend|sacrifice"))
    return true;
  return (has_any(words, "play|played|playable|use|used|cast") &&
          (has_any(words, "only|unless|must|cannot|t") || fits(words[0], "play|to|use|cast"))) ||
         (has_any(words, "only") && has_any(words, "target|targets")) ||
         (has_any(words, "additional") && has_any(words, "cost"));
}

bool governs_the_rest(Words words) {
  return fits(words[0], "choose|select|pick|target|roll|flip|equip|attach|enchant|either|level") ||
         words.back() == ":";
}

bool governs_its_line(Words words) {
  return has_any(words, ":|-|if|when|whenever|while|may") ||
         fits(words[0], "at|look|reveal|search");
}

}  // namespace attrition::engine::sheet
