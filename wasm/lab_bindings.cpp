// The lab's bindings, for src/lab/.

#include <emscripten/bind.h>

#include "api/questions.hpp"
#include "api/recordings.hpp"
#include "api/stall_report.hpp"
#include "bindings.hpp"
#include "document/strings.hpp"
#include "lab/questions/questions.hpp"
#include "session/options.hpp"

namespace attrition::engine::bindings {
namespace {

struct OpenStudy {
  explicit OpenStudy(std::unique_ptr<Study> made) : study(std::move(made)), runner(*study) {}

  std::unique_ptr<Study> study;
  BatchRunner runner;
};

Study& study_in(Request request) { return *held<OpenStudy>(request["study"])->study; }

Batch batch_in(Request request) {
  const auto number = [&](const char* key) {
    return static_cast<std::uint64_t>(request["batch"][key].integer());
  };
  return {number("trial"), number("first"), number("last")};
}

Tallies play(Request request) {
  return held<OpenStudy>(request["study"])->runner.play(batch_in(request));
}

Node begin_study(Request request) {
  return keep(std::make_shared<OpenStudy>(
      make_study(rules_in(request), request["question"].string(), request["options"])));
}

Node next_batch(Request request) {
  const std::optional<Batch> batch = study_in(request).next(request["games"].integer());
  if (!batch) return {};
  return Node::table({{"trial", batch->trial}, {"first", batch->first}, {"last", batch->last}});
}

/// For another instance of the engine to add.
Node play_batch(Request request) {
  Node tallies = Node::list();
  for (const Tally& tally : play(request)) tallies.push(tally.to_node());
  return tallies;
}

Node add_batch(Request request) {
  Tallies tallies;
  for (const Node& node : request["tallies"].items()) tallies.push_back(Tally::from_node(node));
  study_in(request).add(batch_in(request), tallies);
  return {};
}

/// Writing tallies out and reading them back can take as long as playing their games.
Node play_and_add_batch(Request request) {
  study_in(request).add(batch_in(request), play(request));
  return {};
}

Node study_progress(Request request) {
  const Study& study = study_in(request);
  return Node::table({{"done", study.games_played()}, {"games", study.games_expected()}});
}

Node study_answer(Request request) { return study_in(request).answer(); }

Node stall(Request request) {
  const Node& options = request["options"];
  const Node* nodes = options.find("nodes");
  return stall_report(rules_in(request), nodes != nullptr ? nodes->integer() : default_stall_nodes,
                      read_seed(options["seed"].string()));
}

Node tables(Request request) { return exact_tables(rules_in(request)->rules); }

Node recording(Request request) {
  return recording_of(read_setup(rules_in(request), request["options"]), request["game"].integer());
}

Node report_recordings(Request request) {
  const std::vector<Node>& texts = request["texts"].items();
  return report_of_recordings(strings_in(request["files"]),
                              [&](std::size_t index) { return texts[index].string(); });
}

EMSCRIPTEN_BINDINGS(lab) {
  offer({
      {"begin_study", begin_study},
      {"next_batch", next_batch},
      {"play_batch", play_batch},
      {"add_batch", add_batch},
      {"play_and_add_batch", play_and_add_batch},
      {"study_progress", study_progress},
      {"study_answer", study_answer},
      {"stall", stall},
      {"tables", tables},
      {"recording", recording},
      {"report_recordings", report_recordings},
  });
}

}  // namespace
}  // namespace attrition::engine::bindings
