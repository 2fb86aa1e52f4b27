#include "study_bindings.hpp"

namespace attrition::engine::bindings {
namespace {

Node next_batch(Request request) {
  std::vector<std::uint64_t> held_up;
  for (const Node& trial : request["held_up"].items()) held_up.push_back(trial.integer());
  const std::optional<Batch> batch = study_in(request).next(request["games"].integer(), held_up);
  if (!batch) return {};
  return Node::table({{"trial", batch->trial}, {"first", batch->first}, {"last", batch->last}});
}

Node add_batch(Request request) {
  Tallies tallies;
  for (const Node& node : request["tallies"].items()) tallies.push_back(Tally::from_node(node));
  study_in(request).add(batch_in(request), tallies);
  return {};
}

Node study_progress(Request request) {
  const Study& study = study_in(request);
  return Node::table({{"done", study.games_played()}, {"games", study.games_expected()}});
}

Node study_answer(Request request) { return study_in(request).answer(); }

[[gnu::constructor]] void offer_studies() {
  offer({{"next_batch", next_batch},
         {"add_batch", add_batch},
         {"study_progress", study_progress},
         {"study_answer", study_answer}});
}

}  // namespace

Batch batch_in(Request request) {
  const auto number = [&](const char* key) {
    return static_cast<std::uint64_t>(request["batch"][key].integer());
  };
  return {number("trial"), number("first"), number("last")};
}

Node play_batch(Request request) {
  Node tallies = Node::list();
  for (const Tally& tally : runner_in(request).play(batch_in(request)))
    tallies.push(tally.to_node());
  return tallies;
}

}  // namespace attrition::engine::bindings
