// Bots that learn, for src/lab/training.ts. Training takes seconds, so the wrapper runs it a step
// at a time, or in a worker, and hands what has been learnt to whichever engine needs it.

#include "bot_bindings.hpp"

#include <emscripten/bind.h>

#include <charconv>

#include "api/suggestions.hpp"
#include "document/json.hpp"
#include "learning/coach.hpp"
#include "loader/load.hpp"
#include "session/options.hpp"
#include "text/actions.hpp"

namespace attrition::engine::bindings {
namespace {

/// In hex digits, to travel as JSON.
std::string text_of(const Knowledge& knowledge) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned char byte : to_bytes(knowledge))
    text.append({digits[byte / 16], digits[byte % 16]});
  return text;
}

std::optional<Knowledge> knowledge_in(std::string_view text) {
  std::vector<std::uint8_t> bytes(text.size() / 2);
  for (const char* digits = text.data(); std::uint8_t & byte : bytes) {
    std::from_chars(digits, digits + 2, byte, 16);
    digits += 2;
  }
  return knowledge_from({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

Node order_for(const Untrained& untrained) {
  const Course& course = untrained.course;
  return Node::table({{"key", untrained.key},
                      {"resolved", write_json(untrained.ruleset)},
                      {"sides", course.sides},
                      {"games", course.games},
                      {"haste", course.haste},
                      {"blank", course.blank},
                      {"earlier", untrained.earlier ? text_of(*untrained.earlier) : ""}});
}

struct OpenTraining {
  OpenTraining(const Node& order, const std::optional<Knowledge>& earlier)
      : ruleset(load_ruleset_tree(read_json(order["resolved"].string()))),
        trainer(ruleset->rules,
                {static_cast<Sides>(order["sides"].integer()),
                 static_cast<std::uint32_t>(order["games"].integer()),
                 static_cast<std::uint32_t>(order["haste"].integer()),
                 static_cast<CardId>(order["blank"].integer())},
                earlier ? &*earlier : nullptr) {}

  std::shared_ptr<const LoadedRuleset> ruleset;
  Trainer trainer;
};

Node begin_training(Request request) {
  return keep(std::make_shared<OpenTraining>(request, knowledge_in(request["earlier"].string())));
}

/// The progress, from 0 to 1; or at the end, what has been learnt.
Node train(Request request) {
  Trainer& trainer = held<OpenTraining>(request["training"])->trainer;
  trainer.step();
  return trainer.training().done() ? Node(text_of(trainer.training().knowledge()))
                                   : Node(double{trainer.training().progress()});
}

/// False if it is damaged.
bool take_in(const std::string& key, std::string_view text) {
  if (cached_knowledge(key)) return true;
  std::optional<Knowledge> knowledge = knowledge_in(text);
  if (knowledge) cache_knowledge(key, std::move(*knowledge));
  return knowledge.has_value();
}

Node remember(Request request) {
  return take_in(request["key"].string(), request["text"].string());
}

Node recall(Request request) {
  const auto knowledge = cached_knowledge(request["key"].string());
  return knowledge ? Node(text_of(*knowledge)) : Node();
}

Node suggest(Request request) {
  const Session& session = session_in(request);
  return action_text(session.game(), suggest_with_training(session, request["bot"].string()));
}

// These take a game as `session_after` does, so that any engine can answer.

Node think(Request request) {
  const auto session = session_after(rules_in(request), request["options"]);
  return action_text(session->game(),
                     suggest_with_training(*session, request["options"]["bot"].string()));
}

Node prospects(Request request) {
  const auto session = session_after(rules_in(request), request["options"]);
  Node list = Node::list();
  for (const float chance : prospects_of(
           *session, side_named(session->game().rules, request["options"]["side"].string())))
    list.push(double{chance});
  return list;
}

/// It only sees to it that this bot can play this side.
Node prepare(Request request) {
  const auto ruleset = rules_in(request);
  const Sides side = only_side(side_named(ruleset->rules, request["options"]["side"].string()));
  const LearningCoach coach(*ruleset, {side});
  return make_bot(request["options"]["bot"].string(), ruleset->rules, &coach) != nullptr;
}

EMSCRIPTEN_BINDINGS(bots) {
  offer({{"begin_training", begin_training},
         {"train", train},
         {"remember", remember},
         {"recall", recall},
         {"suggest", suggest},
         {"think", without_training<think>},
         {"prospects", without_training<prospects>},
         {"prepare", without_training<prepare>}});
}

}  // namespace

Node unless_untrained(Request request, Node (*answer)(Request request)) {
  struct Elsewhere {
    Elsewhere() { training_host().trains_elsewhere = true; }
    ~Elsewhere() { training_host().trains_elsewhere = false; }
  };
  for (const Member& known : request["knowledge"].members())
    take_in(known.key, known.value.string());
  try {
    const Elsewhere elsewhere;
    return answer(request);
  } catch (const Untrained& untrained) {
    return Node::table({{"untrained", order_for(untrained)}});
  }
}

}  // namespace attrition::engine::bindings
