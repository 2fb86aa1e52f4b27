#include <algorithm>
#include <array>

#include "expedition/happening.hpp"
#include "rules/driver.hpp"
#include "text/names.hpp"
#include "text/narrator.hpp"
#include "views/view.hpp"

namespace attrition::engine {
namespace {

// A runaway makes thousands of events in one step, and a game may have a million steps.
constexpr std::size_t events_opening_a_step = 300;
constexpr std::size_t events_closing_a_step = 20;
constexpr std::size_t most_steps_told = 10'000;
constexpr std::size_t most_events_told = 20'000;

struct EventShape {
  const char* type;
  bool has_amount = false;
};

/// By Event::Type.
constexpr std::array<EventShape, static_cast<int>(Event::Type::say) + 1> event_shapes{{
    {"round"},
    {"turn"},
    {"bonus_turn"},
    {"skip"},
    {"marker"},
    {"phase"},
    {"summon"},
    {"dismiss"},
    {"convert"},
    {"out"},
    {"mission"},
    {"over"},
    {"expedition"},
    {"play", true},
    {"equip", true},
    {"sacrifice"},
    {"use", true},
    {"react", true},
    {"cancel"},
    {"resolve"},
    {"decide"},
    {"commit"},
    {"reveal"},
    {"rest"},
    {"stake"},
    {"redraw"},
    {"negate", true},
    {"deal"},
    {"draw"},
    {"burn"},
    {"empty_draw"},
    {"fatigue", true},
    {"reshuffle", true},
    {"flip", true},
    {"shuffle"},
    {"move"},
    {"put_away"},
    {"create"},
    {"look"},
    {"turn_up"},
    {"change_card", true},
    {"overflow"},
    {"modify"},
    {"absorb", true},
    {"shield", true},
    {"damage", true},
    {"heal", true},
    {"change", true},
    {"gain"},
    {"keyword", true},
    {"silence"},
    {"say"},
}};

Node origin_node(const Ruleset& rules, Origin origin) {
  Node node = Node::table();
  node.add("kind", origin.kind == Origin::Kind::card      ? "card"
                   : origin.kind == Origin::Kind::ability ? "ability"
                   : origin.kind == Origin::Kind::hand    ? "hand"
                                                          : "rule");
  node.add("name", origin_name(rules, origin));
  return node;
}

/// Plays a session over again from some step, and tells what happens.
class EventListWriter {
 public:
  EventListWriter(const Session& session, Viewer viewer)
      : session_(session), rules_(session.game().rules), viewer_(viewer) {}

  Node tell(std::size_t since) {
    const std::size_t last = session_.step();
    if (since > last) return Node::list();
    const std::size_t first = std::max(since, last - std::min(last, most_steps_told));
    Game game(rules_);
    if (first > 0) session_.seek(game, first - 1);
    bool cut = first > since;
    for (step_ = first; step_ <= last; ++step_) {
      Log log;
      game.log = &log;
      round_ = game.round;
      if (step_ == 0) {
        start(game, session_.seed());
      } else {
        apply(game, session_.actions()[step_ - 1]);
      }
      tell_step(log);
      if (events_.size() > (step_ == last ? 1 : 2) * most_events_told) {
        events_.erase(events_.begin(), events_.end() - most_events_told);
        cut = true;
      }
    }
    if (cut) {
      step_ = since;
      round_ = 0;
      add("elided", "Earlier events are left out.");
      std::rotate(events_.begin(), events_.end() - 1, events_.end());
    }
    Node list = Node::list();
    list.items() = std::move(events_);
    return list;
  }

 private:
  Node& add(const char* type, std::string text) {
    Node& node = events_.emplace_back(Node::table());
    node.add("type", type);
    node.add("text", std::move(text));
    node.add("step", step_);
    node.add("round", round_);
    return node;
  }

  void tell_step(const Log& log) {
    const std::vector<Passage> passages = passages_of(rules_, log, viewer_);
    const std::size_t count = passages.size();
    for (std::size_t index = 0; index < count; ++index) {
      const Event& event = passages[index].front();
      if (event.type == Event::Type::round) round_ = event.amount;
      if (index < events_opening_a_step || index + events_closing_a_step >= count) {
        tell_passage(log, passages[index]);
      } else if (index == events_opening_a_step) {
        add("elided", "Many more events are left out.");
      }
    }
  }

  [[nodiscard]] Node card_of(const Event& event) const {
    return viewer_.sees(event.seen_by) ? Node(rules_.cards[event.card].id) : Node();
  }

  void add_piles(Node& node, const Event& event) const {
    using Type = Event::Type;
    if (event.type == Type::move) node.add("from", rules_.id(event.from.pile));
    if (event.type == Type::move || event.type == Type::put_away || event.type == Type::create)
      node.add("to", rules_.id(event.to.pile));
  }

  void tell_passage(const Log& log, Passage passage) {
    const Event& event = passage.front();
    const auto [type, has_amount] = event_shapes[static_cast<int>(event.type)];
    Node& node = add(type, narrate(rules_, log, passage, viewer_));
    if (event.type == Event::Type::expedition) {
      const auto what = static_cast<Happening>(event.id);
      node.add("happening", happening_names[event.id]);
      if (is_discovery(what)) node.add("reveals", true);
    }
    if (event.actor.kind != no_id) node.add("actor", actor_id(rules_, event.actor));
    if (event.other.kind != no_id) node.add("other", actor_id(rules_, event.other));
    if (event.card != no_id && passage.size() == 1) node.add("card", card_of(event));
    if (event.card != no_id && passage.size() > 1) {
      Node& cards = node.add("cards", Node::list());
      for (const Event& each : passage) cards.push(card_of(each));
    }
    add_piles(node, event);
    if (event.type == Event::Type::change || event.type == Event::Type::gain) {
      node.add("value", rules_.id(event.value));
    }
    if (event.type == Event::Type::use) node.add("ability", rules_.abilities[event.id].id);
    if (event.type == Event::Type::keyword) node.add("keyword", rules_.keywords[event.id].id);
    if (event.type == Event::Type::phase) node.add("phase", rules_.phases[event.id]);
    if (event.type == Event::Type::decide && event.other.kind == no_id) {
      const char* const answer = event.amount != 0 ? "yes" : "no";
      node.add("branch", event.word != Word::none ? rules_.word(event.word) : answer);
    }
    if (has_amount) node.add("amount", event.amount);
    if (const Origin origin = origin_of(log, event); origin.kind != Origin::Kind::none) {
      node.add("origin", origin_node(rules_, origin));
    }
    if (reveals_card(rules_, event)) node.add("reveals", true);
  }

  const Session& session_;
  const Ruleset& rules_;
  Viewer viewer_;
  std::size_t step_ = 0;
  std::int32_t round_ = 0;
  std::vector<Node> events_;
};

}  // namespace

Node event_list(const Session& session, Viewer viewer, std::size_t since) {
  return EventListWriter(session, viewer).tell(since);
}

}  // namespace attrition::engine
