#pragma once

#include <vector>

#include "sheets/reader/clauses.hpp"
#include "sheets/reader/unknown.hpp"

namespace attrition::engine::sheet {

/// Reads what a sentence says to do: clauses, under any "if", "for each", "you may" or "choose
/// one". It reads on past what it does not know, so as to list all of that.
class BodyReader {
 public:
  BodyReader(Match at, std::vector<Unknown>& unknown) : at_(std::move(at)), unknown_(unknown) {}

  /// Returns the words that are left for people to carry out, which is all of them unless the
  /// clauses before stand by themselves. `previous` is the sentence before, if that was one clause.
  Words read(Words words, Script& script, const std::optional<Clause>& previous = {});

  /// "Choose one", with these as its branches.
  bool read_choice(const std::vector<Words>& branches, Script& script);

  /// The sentence that was read last, if it was a single clause.
  std::optional<Clause> only_clause;

 private:
  [[nodiscard]] Match at(Words words) const { return {at_.vocabulary, at_.bearer, words}; }
  bool read_block(Words words, const std::string& opening, Script& script);
  /// "Discard a card to …", "You may pay 2 life. If you do, …". Nothing if it is no such sentence.
  std::optional<bool> read_paid(Match match, Script& script);
  bool read_conditional(Match match, Script& script, const std::optional<Clause>& previous);
  bool read_amendment(const Match& match, const std::string& condition, Script& script,
                      const Clause& previous);
  [[nodiscard]] std::vector<Words> alternatives_in(Match match, const Script& script) const;
  bool read_counted(Match match, Script& script);
  Words read_clauses(Words words, Script& script);
  std::optional<Clause> take_next(Match& match, Script& script, const std::optional<Clause>& last);
  std::optional<Clause> take_further_hit(Match& match, Script& script, const Clause& last) const;
  Words skip_unknown(Words words, const Script& script);

  Match at_;
  std::vector<Unknown>& unknown_;
};

/// The words after "choose one:", if the sentence starts so.
std::optional<Words> after_choose_one(Match at);

}  // namespace attrition::engine::sheet
