#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/compiler.hpp"
#include "language/lexer.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine {

/// Compiles one string by recursive descent.
///
/// After a syntax error it is *stuck*: it sees only the end of the text, so every loop unwinds,
/// until the enclosing block skips to its next statement. An unknown name does not make it stuck.
class Parser {
 public:
  /// `text` starts at byte `start` of `node`'s string.
  Parser(Compiler& compiler, const Node& node, Surroundings context, std::string_view text,
         std::size_t start, bool statements = false);

  Effect effect(ActorId unit = no_id);
  Expr expression();
  Who who();
  std::optional<Threshold> threshold();
  std::vector<Score> scores();
  /// Reports anything that is left over.
  void finish();
  /// `text` starts at byte `start` of the node's string.
  std::uint32_t phrase(std::string_view text, std::size_t start);
  /// Reads the text as this effect's body, without following its calls. False if it is wrong.
  bool check_body(const NamedEffect& named);

  /// From now on errors are not reported: the first is kept as `complaint`.
  void mute() { muted_ = true; }
  [[nodiscard]] const std::string& complaint() const { return complaint_; }
  /// Whether what it has read so far uses that part of its surroundings.
  [[nodiscard]] bool has_needed(Surroundings::Has thing) const { return (needed_ & thing) != 0; }

 private:
  /// One level of brackets or blocks, for as long as it lives.
  class Nested {
   public:
    explicit Nested(Parser& parser);
    ~Nested() { --parser_.depth_; }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;

   private:
    Parser& parser_;
  };

  /// Blocks of which at most one runs. An `aim` in one holds for none of the others, and holds
  /// afterwards only if it cannot be avoided.
  struct Alternatives {
    bool was_aimed = false;
    bool all_aim = true;
    bool one_runs = false;
  };

  // Tokens and errors: parser.cpp.
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& next();
  bool accept(std::string_view spelling);
  void expect(std::string_view spelling);
  const Token& expect_word(std::string_view what);
  [[nodiscard]] bool at_to(std::size_t ahead = 0) const;
  [[nodiscard]] bool at_statement_end(std::size_t ahead = 0) const;
  void error(const ErrorAt<Token>& at, std::string message);
  void fail(const ErrorAt<Token>& at, std::string message);
  void fail_expecting(std::string_view what);
  /// In the embeds' small module any error is fatal, even a muted one. So an error that a valid
  /// ruleset can meet calls this first. True if it has noted the failure, and no message is needed.
  bool fails_silently();
  /// Suggestions are slow, so it makes none for an error that is not going to be reported.
  [[nodiscard]] Nearest nearest_to(const Token& name) const;
  int look_up(const NameIndex& index, const Token& name, std::string_view what);
  [[nodiscard]] bool has(Surroundings::Has thing) const { return (context_.has & thing) != 0; }
  void need(Surroundings::Has thing, const Token& at);
  /// Whether `token` is this unreserved word of the language, and not one of the ruleset's `own`
  /// ids.
  [[nodiscard]] bool is_word(const Token& token, std::string_view word, const NameIndex& own) const;
  /// Whether it is a `let` name or an argument.
  [[nodiscard]] bool is_local(std::string_view name) const;

  // Operators and folding: expressions.cpp.
  Expr chain(Precedence level);
  Expr operand(Precedence level);
  [[nodiscard]] std::optional<Op> operator_at(Precedence level) const;
  Expr primary();
  Expr call();
  Expr combine(Op op, Expr left, Expr right);
  Expr truth(Expr value);
  Expr emit(const Term& term);
  [[nodiscard]] int height(Expr value) const;
  [[nodiscard]] int height(Who group) const;
  Expr roll(Op op, Expr left, Expr right, const Token& at);
  Expr extreme(const Token& name);
  Expr chance(const Token& name);
  Expr hits(const Token& name);

  // Named numbers: values.cpp.
  Expr named_value();
  std::optional<Expr> actor_value(const Token& name, std::optional<Who> whose);
  [[nodiscard]] std::optional<std::int32_t> inert_track(std::string_view name) const;
  void unknown_value(const Token& name);
  Expr mechanic_key();
  std::optional<std::uint32_t> list(const Token& name);
  List key_list(const Token& name);
  Expr list_item(std::uint32_t id, Expr index);
  Expr indexed(const Token& name);
  Expr length(const Token& at);
  Expr kind_test(const Token& at);
  Expr mode_test(const Token& at);
  Expr room_test(const Token& at);
  Expr phase_test(const Token& at);

  // Actors: groups.cpp.
  [[nodiscard]] bool is_shadowed(const Token& word) const;
  Who simple_who();
  Who named_who(const Token& name);
  ActorSetId actor_set(const Token& name);
  [[nodiscard]] std::size_t owner_length() const;
  std::optional<Who> owner();
  Who or_self(std::optional<Who> written, Scope scope, const Token& at);
  Expr filter(unsigned gains);
  Who select(Selection::Kind how, Who from, Expr by);
  Expr membership(std::optional<Who> of, const Token& at);
  Expr own_membership(const Token& at) { return membership(std::nullopt, at); }

  // Keywords and units: keywords.cpp.
  Expr keyword_test(std::optional<Who> of, const Token& at);
  Expr own_keyword_test(const Token& at) { return keyword_test(std::nullopt, at); }
  Expr card_keyword_test(bool of_this);
  int keyword_id();
  void give(Statement& made, const Token& verb);
  void change_actors(Statement& made, const Token& verb);
  void until(Statement& made);
  void keep_newcomer(Statement& made, const Token& at);
  Who newcomer(const Token& word);

  // Questions: questions.cpp.
  void need_to_ask(const Token& at);
  Who kept_who(Selection::Kind how, Who from, std::uint32_t local);
  Who chosen_who(const Token& word);
  void choose(Statement& made, const Token& verb);
  void named_option();
  void may(Statement& made, const Token& verb);

  // Running, stopping and putting off effects: other_effects.cpp.
  void aim(Statement& made, const Token& verb);
  void resolve(Statement& made, const Token& verb);
  void cancel(Statement& made, const Token& verb);
  void delay(Statement& made, const Token& verb);

  // Cards and piles: piles.cpp.
  [[nodiscard]] std::optional<Pile> pile_named(const Token& name) const;
  PileRef pile_ref(bool may_be_top);
  Term pile_term(Op op, const PileRef& pile, const Token& at);
  [[nodiscard]] bool at_pile_property() const;
  [[nodiscard]] bool is_owned_word(const Token& token) const;
  [[nodiscard]] bool at_owned() const;
  Term owned_term();
  std::optional<Expr> card_reading();
  Expr card_property(bool of_this);
  bool means_this(const Token& at);
  Expr card_test(const Token& at);
  Expr count(const Token& at);

  // Statements about cards: card_statements.cpp.
  void change_card();
  void move_source(Statement& made, Move& plan);
  void move(Statement& made, const Token& verb);
  void create(Statement& made, const Token& verb);
  void shuffle(Statement& made, const Token& verb);
  [[nodiscard]] bool needs_recipient(const PileRef& pile) const;

  // Single statements: statements.cpp.
  void statement();
  void assignment();
  void assign_number(const Token& name, Verb verb, Expr amount);
  void hit(Statement& made, const Token& verb);
  void draw(Statement& made, const Token& verb);
  void ending(Statement& made, const Token& verb);
  void summon(Statement& made, const Token& verb);
  void end_turn(Statement& made, const Token& verb);
  void say(Statement& made, const Token& verb);
  void let(Statement& made, const Token& verb);
  void kind(Statement& made);
  Who recipient(Who::Kind fallback, const Token& verb, bool needed = true);
  void check_modifier(Verb verb, const Token& at);
  std::uint32_t emit(const Statement& made);
  std::uint32_t new_locals(int number, const Token& at);

  // Blocks: blocks.cpp.
  void sequence(void (Parser::*item)());
  void recover(std::size_t first);
  void block(void (Parser::*item)() = &Parser::whole_statement);
  Alternatives begin_alternatives();
  void end_alternative(bool is_sure = true);
  void end_alternatives(Alternatives outer);
  bool accept_past_break(std::string_view spelling);
  void branch(Statement& made, const Token& verb);
  void loop(Statement& made, const Token& verb);
  void pick(Statement& made, const Token& verb);
  void close_options(std::uint32_t opener, std::size_t outer_exits);
  void option();
  void option_body(std::uint32_t opener);
  void whole_statement();
  void card_loop(Statement& made);
  std::uint32_t borrow_locals(const Token& at);
  void skip_to_here(std::uint32_t from);
  std::uint32_t emit_jump(Verb verb);

  // Named effects: calls.cpp.
  void call_effect(const Token& name);
  std::vector<Expr> arguments();
  void write_out(Call& call, const Token& name);
  void bind(const std::string& name, Call::Argument& argument, const Token& at);
  [[nodiscard]] bool says(std::string_view word) const;
  [[nodiscard]] bool assigns(std::string_view name) const;
  std::uint32_t new_name(const Token& at);
  void emit_let(std::uint32_t local, Expr value);

  // Text: phrases.cpp.
  std::optional<Phrase::Piece> hole(std::string_view text, std::size_t start);

  Compiler& compiler_;
  Names& names_;
  Code& code_;
  const Node& node_;
  Surroundings context_;
  std::size_t start_;
  std::vector<Token> tokens_;
  bool is_effect_;
  std::size_t at_ = 0;
  bool stuck_ = false;
  bool muted_ = false;
  std::string complaint_;
  bool has_failed_ = false;
  unsigned missed_ = 0;  ///< What the context lacks and has been reported to lack.
  unsigned needed_ = 0;  ///< What has been asked of the context.
  bool rolled_ = false;  ///< Whether any luck has been met.

  int depth_ = 0;
  int filters_ = 0;
  bool filters_cards_ = false;  ///< The innermost filter is over cards.
  std::size_t first_term_;
  std::size_t first_selection_;
  std::vector<int> term_heights_;  ///< From `first_term_` on.
  std::vector<int> selection_heights_;

  const Parser* outer_ = this;  ///< Whose `let` names are in sight: a phrase sees its effect's.
  NameIndex locals_;
  int local_count_ = 0;
  std::vector<std::uint32_t> loop_locals_;  ///< Loops at the same depth share their locals.
  std::size_t loops_ = 0;
  Alternatives alternatives_;                ///< The innermost.
  std::vector<std::uint32_t> exits_;         ///< The jumps that leave the open picks.
  std::optional<std::uint32_t> unit_local_;  ///< Once a statement has brought a unit.
  PileRef card_pile_{.pile = Pile::hand};    ///< Where `card` was last known to be.

  // The body of a named effect is read by a parser of its own.
  Parser* root_ = this;  ///< Of the effect that the calls start from. It hands out all locals.
  const Token* root_call_ = nullptr;  ///< The call in the root's text that has led here.
  const NamedEffect* named_ = nullptr;
  std::size_t call_depth_ = 0;
  bool is_only_checking_ = false;
  NameIndex constants_;  ///< Arguments that are known at load, to their values.
  std::vector<std::vector<std::uint32_t>> call_locals_;  ///< Calls at the same depth share them.
};

}  // namespace attrition::engine
