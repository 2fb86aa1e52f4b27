#include "conversation.hpp"

#include <algorithm>
#include <array>

#include "api/suggestions.hpp"
#include "columns.hpp"
#include "document/document.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "rules/legal.hpp"
#include "script.hpp"
#include "session/options.hpp"
#include "streams.hpp"
#include "table_text.hpp"
#include "text/actions.hpp"
#include "views/description.hpp"
#include "views/preview.hpp"
#include "views/view.hpp"

namespace attrition::engine::cli {
namespace {

std::string conversation_help() {
  return in_columns({
      {"NUMBER", "Take that action. You can also type it: play strike on bo"},
      {"? NUMBER", "See what it would cost and do"},
      {"hint", "Ask a bot what it would do"},
      {"cards", "Read every card, ability and keyword"},
      {"table", "Show the table again"},
      {"undo", "Take back your last action"},
      {"note TEXT", "Keep a remark in the recording"},
      {"quit", "Stop here"},
  });
}

class Conversation {
 public:
  Conversation(Session& session, const Seating& seating)
      : session_(session),
        seating_(seating),
        description_(description_of(*session.ruleset())),
        people_(std::count(seating.bots.begin(), seating.bots.end(), "")) {}

  void run() {
    say(in_columns({{description_["name"].string()}, {description_["description"].string()}}, 0));
    if (people_ > 0) say("Type a number or an action, or `help`.\n");
    do {
      while (const std::optional<Action> action = unasked_action()) session_.apply(*action);
      seating_.save();
      if (!game().over() && !hand_over()) return;
      show();
    } while (!game().over() && listen());
  }

 private:
  [[nodiscard]] const Game& game() const { return session_.game(); }
  [[nodiscard]] SideId side_to_act() const { return game().actor(to_act(game())).side; }
  void say(std::string_view text) const { seating_.say(text); }

  /// A bot's action, or the `pass` of a lone person who has no other. Where people share
  /// the keyboard, passing for one would tell the others that it holds no reaction.
  [[nodiscard]] std::optional<Action> unasked_action() const {
    if (game().over()) return std::nullopt;
    if (const std::string& bot = seating_.bots[side_to_act()]; !bot.empty())
      return suggest_with_training(session_, bot);
    std::vector<Action> legal;
    list_legal(game(), legal);
    const bool must_pass = legal.size() == 1 && legal.front().kind == Action::Kind::pass;
    return must_pass && people_ == 1 && is_interactive() ? std::optional(legal.front())
                                                         : std::nullopt;
  }

  /// Lets the next person take the keyboard unseen. False at the end of the input.
  bool hand_over() {
    const bool is_new = reader_ != no_side && reader_ != side_to_act();
    reader_ = side_to_act();
    if (!is_new || seating_.viewer || !is_interactive()) return true;
    clear_screen();
    say(fill_in("Pass the keyboard to {}, and press Enter. ", {game().rules.sides[reader_].name}));
    return read_line().has_value();
  }

  [[nodiscard]] Viewer viewer() const {
    if (seating_.viewer) return *seating_.viewer;
    return reader_ == no_side ? Viewer::referee() : Viewer::of(reader_);
  }

  void show() {
    std::size_t& unread = unread_[seating_.viewer || reader_ == no_side ? 0 : reader_];
    const Node view = view_of(session_, viewer(), unread);
    unread = session_.step() + 1;
    say('\n' + log_text(view) + '\n' + table_text(description_, view) +
        choices_text(description_, view));
  }

  /// Answers lines until one moves the game. False if the player stops.
  bool listen() {
    while (true) {
      say("> ");
      const std::optional<std::string> typed = read_line();
      if (!typed || !is_interactive()) say(typed.value_or("") + '\n');
      if (!typed) return false;
      const std::string whole(without_margins(plain_text(*typed)));
      const std::string word = lower_case(whole.substr(0, whole.find_first_of(" \t")));
      if (word == "quit") return false;
      // In a note, `#` is only text.
      const std::string line(word == "note" ? std::string_view(whole) : without_comment(whole));
      try {
        if (!line.empty() && obey(word, line)) return true;
      } catch (const Error& error) {
        say(fill_in("No: {}\n", {error.what()}));
      }
    }
  }

  /// True if the table should be shown again.
  bool obey(const std::string& word, const std::string& line) {
    if (word == "table") return true;
    if (word == "undo") return undo();
    if (word == "help" || line == "?") {
      say(conversation_help());
    } else if (word == "hint") {
      say(action_text(game(), suggest_with_training(session_, "")) + '\n');
    } else if (word == "cards") {
      say(card_list());
    } else if (word == "note") {
      session_.note({session_.step(), line.substr(std::min(line.size(), word.size() + 1))});
      seating_.save();
    } else if (line[0] == '?') {
      for (const std::string& each :
           preview_of(game(), action_in(without_margins(line.substr(1))))) {
        say(in_columns({{each}}));
      }
    } else {
      const Action action = action_in(line);
      decisions_.push_back(session_.step());
      session_.apply(action);
      return true;
    }
    return false;
  }

  [[nodiscard]] Action action_in(std::string_view text) const {
    const auto number = read_unsigned(text);
    if (!number) return read_action(game(), text);
    std::vector<Action> legal;
    list_legal(game(), legal);
    if (*number >= 1 && *number <= legal.size()) return legal[*number - 1];
    throw Error("action", fill_in("the actions are numbered from 1 to {}", {legal.size()}));
  }

  bool undo() {
    if (decisions_.empty()) throw Error("action", "there is nothing to undo");
    session_.rewind(decisions_.back());
    decisions_.pop_back();
    for (std::size_t& unread : unread_) unread = std::min(unread, session_.step() + 1);
    return true;
  }

  [[nodiscard]] std::string card_list() const {
    Rows rows;
    for (const char* kind : {"cards", "abilities"}) {
      for (const Member& card : description_[kind].members()) {
        const bool only_modes =
            card.value.find("plain") != nullptr && !card.value["plain"].boolean();
        rows.push_back(
            {card.key, only_modes ? card.value["text"].string() : play_summary(card.value)});
        for (const Member& mode : card.value["modes"].members()) {
          rows.push_back({card.key + ':' + mode.key, play_summary(mode.value)});
        }
      }
    }
    for (const Node& keyword : description_["keywords"].items())
      rows.push_back({keyword["name"].string(), keyword["text"].string()});
    return in_columns(rows);
  }

  Session& session_;
  const Seating& seating_;
  Node description_;
  std::ptrdiff_t people_;
  SideId reader_ = no_side;                          ///< The side whose person is at the keyboard.
  std::array<std::size_t, limits::sides> unread_{};  ///< The first step each has not been told of.
  std::vector<std::size_t> decisions_;               ///< The steps at which a person acted.
};

}  // namespace

void converse(Session& session, const Seating& seating) { Conversation(session, seating).run(); }

}  // namespace attrition::engine::cli
