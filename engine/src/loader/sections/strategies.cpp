#include <bit>
#include <charconv>

#include "document/algorithms.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "language/parser.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"
#include "ruleset/library.hpp"
#include "state/action.hpp"

namespace attrition::engine {

namespace {

constexpr Key strategy_lines = keys::list_of(keys::text, 0, 200);

constexpr std::array strategy_fields{
    keys::name,
    strategy_lines.named("prefer", "Prefer",
                         "The starts of actions, each with an optional `if`, such as `use buy if "
                         "coins >= 3`. The first that matches a legal action is taken."),
    strategy_lines.named("never", "Never",
                         "The same, for actions that it takes only when nothing else is legal."),
    keys::text
        .named("else", "Otherwise",
               "The bot that chooses where several actions match a line, or none does.")
        .by_default(R"("greedy")"),
};
constexpr Key strategy_key = keys::table(strategy_fields);

constexpr std::array strategies_keys{
    keys::by_id(strategy_key, 100)
        .named("bots", "Strategies", "Bots of your own, for a side's `bot` or for `--bot`."),
};

/// One line: `VERB [THING[:MODE]] [on WHO] [as WHO] [if CONDITION]`.
class PatternReader {
 public:
  PatternReader(Loader& loader, const NameIndex& branches, const Node& line)
      : loader_(loader),
        names_(loader.names),
        branches_(branches),
        line_(line),
        tokens_(tokenize(line.string(), false)) {}

  ActionPattern read() {
    read_verb();
    if (pattern_.kinds == 0) return pattern_;
    if (!at_clause()) read_object();
    if (accept("on")) pattern_.target = read_who(pattern_.target_copy);
    if (accept("as")) pattern_.actor = read_who(pattern_.actor_copy);
    if (accept("if")) {
      pattern_.condition = loader_.compile.expression(line_, context_, tokens_[at_].offset);
    } else if (tokens_[at_].kind != Token::Kind::end) {
      error(tokens_[at_], R"(expected "on", "as" or "if")");
    }
    return pattern_;
  }

 private:
  using Kind = Action::Kind;

  [[nodiscard]] bool is(Kind kind) const {
    return (pattern_.kinds >> static_cast<int>(kind) & 1) != 0;
  }

  [[nodiscard]] bool at_clause() const {
    const Token& token = tokens_[at_];
    return token.kind == Token::Kind::end || token.is("on") || token.is("as") || token.is("if");
  }

  bool accept(std::string_view word) {
    if (!tokens_[at_].is(word)) return false;
    ++at_;
    return true;
  }

  void error(const Token& at, std::string message) {
    loader_.findings.error(loader_.findings.place_in(line_, at.offset), std::move(message));
  }

  /// `rest` alone is both kinds of rest.
  void read_verb() {
    const Token& first = tokens_[0];
    if (first.kind == Token::Kind::end) return error(first, "this line is empty");
    std::string verb = tokens_[at_++].text;
    if ((verb == "rest" || verb == "negate") && !at_clause()) verb += ' ' + tokens_[at_++].text;
    Nearest nearest(verb);
    for (int kind = 0; kind < static_cast<int>(Kind::timeout); ++kind) {
      const std::string_view known = action_verbs[kind];
      nearest.among(known);
      if (known == verb || known.substr(0, known.find(' ')) == verb)
        pattern_.kinds |= std::uint64_t{1} << kind;
    }
    if (pattern_.kinds == 0) error(first, nearest.unknown("action"));
  }

  void read_object() {
    const Token& name = tokens_[at_];
    const Place place = loader_.findings.place_in(line_, name.offset);
    pattern_.names_something = true;
    if (is(Kind::choose)) return read_choice(place);
    if (is(Kind::send)) {
      pattern_.target = read_who(pattern_.target_copy);
      return;
    }
    ++at_;
    if (is(Kind::use) || is(Kind::recruit)) {
      pattern_.id = static_cast<std::uint16_t>(
          is(Kind::use) ? names_.look_up(names_.abilities, name.text, place, "ability")
                        : names_.look_up(names_.actors, name.text, place, "actor"));
    } else if (!names_card({static_cast<Kind>(std::countr_zero(pattern_.kinds))})) {
      error(name, "a strategy names nothing after " + in_quotes(tokens_[0].text));
    } else if (names_.look_up(names_.card_groups, name.text, place, "card or tag") >= 0) {
      pattern_.cards = names_.card_set(name.text, place);
    }
    if (!is(Kind::play) || !accept(":") || tokens_[at_].kind == Token::Kind::end) return;
    const std::string& mode = tokens_[at_++].text;
    names_.look_up(names_.modes, mode, place, "mode");
    pattern_.word = names_.word(mode, place);
  }

  /// A card or its tag, a branch, or any WHO.
  void read_choice(Place place) {
    const std::string& name = tokens_[at_].text;
    if (const int word = number_of(branches_, name); word >= 0)
      pattern_.word = static_cast<Word>(word);
    if (names_.card_groups.contains(name)) pattern_.cards = names_.card_set(name, place);
    const std::size_t first = at_++;
    const bool is_one_word = at_clause();
    if (!is_one_word || names_.groups.contains(name) || (who_word(name) && !pattern_.word)) {
      at_ = first;
      pattern_.target = read_who(pattern_.target_copy);
    } else if (!pattern_.word && !pattern_.cards) {
      Nearest nearest(name);
      nearest.among(branches_).among(names_.card_groups).among(names_.groups);
      error(tokens_[first], nearest.unknown("card, choice or actor"));
    }
  }

  /// `copy` gets the number in `orc#2`.
  Who read_who(std::int32_t& copy) {
    const std::size_t first = tokens_[at_].offset;
    while (!at_clause()) ++at_;
    std::string_view text =
        std::string_view(line_.string()).substr(first, tokens_[at_].offset - first);
    if (const Token& last = tokens_[at_ - 1]; last.kind == Token::Kind::number &&
                                              last.offset > first &&
                                              text[last.offset - first - 1] == '#') {
      copy = last.number;
      text = text.substr(0, last.offset - first - 1);
    }
    Parser parser(loader_.compile, line_, context_, text, first);
    const Who who = parser.who();
    parser.finish();
    return who;
  }

  Loader& loader_;
  Names& names_;
  const NameIndex& branches_;
  const Node& line_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  const Surroundings context_{"a strategy",
                              Surroundings::actor | Surroundings::target | Surroundings::card};
  ActionPattern pattern_;
};

bool is_built_in_bot(std::string_view name) {
  const std::vector<std::string_view> names = split_at(' ', built_in_bots);
  const std::size_t colon = name.find(':');
  if (colon == std::string_view::npos) return contains(names, name);
  int number = 0;
  const char* const end = name.data() + name.size();
  return (name.starts_with("search:") || name.starts_with("learner:")) &&
         std::from_chars(name.data() + colon + 1, end, number).ptr == end && number >= 1 &&
         number <= 1'000'000;
}

/// Follows `else` from a strategy, which must come to a built-in bot.
void check_fallback(Loader& loader, const Node& all, const Member& entry) {
  const Node& written = entry.value["else"];
  const Node* next = &written;
  for (std::size_t steps = 0; all.find(next->string()) != nullptr;
       next = &all[next->string()]["else"]) {
    if (++steps > all.members().size())
      return loader.findings.error(
          written.place,
          R"(following "else" from )" + in_quotes(entry.key) + " never comes to a built-in bot");
  }
  if (next != &written || is_built_in_bot(written.string())) return;
  Nearest nearest(written.string());
  for (const Member& other : all.members()) nearest.among(other.key);
  loader.findings.error(written.place, nearest.among(split_at(' ', built_in_bots)).unknown("bot"));
}

/// The Word of each branch of a `choose`, by its name.
NameIndex branches_in(const Ruleset& rules) {
  NameIndex branches;
  for (const Statement& statement : rules.code.statements) {
    if (statement.verb == Verb::option && statement.word != Word::none)
      branches.emplace(rules.word(statement.word), static_cast<int>(statement.word));
  }
  return branches;
}

void read_strategies(Loader& loader) {
  const Node& all = loader.unless_shadowed(loader.tree, "bots");
  const NameIndex branches = branches_in(loader.rules);
  for (const Member& entry : all.members()) {
    if (is_built_in_bot(entry.key) || entry.key == "human")
      loader.findings.error(
          entry.key_place,
          in_quotes(entry.key) + " is a built-in bot; give the strategy another id");
    Strategy strategy{
        entry.key, name_of(entry.value, entry.key), {}, {}, entry.value["else"].string()};
    for (const Node& line : entry.value["prefer"].items())
      strategy.prefer.push_back(PatternReader(loader, branches, line).read());
    for (const Node& line : entry.value["never"].items())
      strategy.never.push_back(PatternReader(loader, branches, line).read());
    check_fallback(loader, all, entry);
    loader.rules.strategies.push_back(std::move(strategy));
  }
}

}  // namespace

extern const Section strategies_section{strategies_keys, nullptr, read_strategies};

}  // namespace attrition::engine
