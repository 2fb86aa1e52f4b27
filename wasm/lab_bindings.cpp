// The lab's bindings, for src/lab/.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "api/questions.hpp"
#include "api/recordings.hpp"
#include "api/shipped.hpp"
#include "api/stall_report.hpp"
#include "bot_bindings.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "lab/questions/questions.hpp"
#include "loader/load.hpp"
#include "session/options.hpp"
#include "study_bindings.hpp"

namespace attrition::engine::bindings {
namespace {

/// A batch of one game may be a slow one, so it stops after the request's `milliseconds`, if any.
std::optional<Tallies> play(Request request) {
  BatchRunner& runner = runner_in(request);
  const Batch batch = batch_in(request);
  if (batch.last - batch.first > 1 || request.find("milliseconds") == nullptr)
    return runner.play(batch);
  const double deadline = emscripten_get_now() + request["milliseconds"].real();
  return runner.play_until(batch, [deadline] { return emscripten_get_now() > deadline; });
}

/// As the request that loads it describes it; null for none.
std::shared_ptr<const LoadedRuleset> newer_in(const Node& asked) {
  if (asked.is(Node::Type::null)) return nullptr;
  const LoadOptions options = load_options_in(asked);
  if (const Node* name = asked.find("name")) return load_shipped(name->string(), options);
  if (const Node* resolved = asked.find("resolved"))
    return load_ruleset_tree(read_json(resolved->string()), options);
  return load_ruleset(asked["text"].string(), options);
}

Node begin_study(Request request) {
  const Node& options = request["options"];
  return keep(std::make_shared<OpenStudy>(make_study(
      rules_in(request), request["question"].string(), options, newer_in(options["newer"]))));
}

/// Writing tallies out and reading them back can take as long as playing their games.
/// If it says "paused", it is to be called again.
Node play_and_add_batch(Request request) {
  const std::optional<Tallies> tallies = play(request);
  if (tallies) study_in(request).add(batch_in(request), *tallies);
  return tallies ? Node() : Node("paused");
}

Node stall(Request request) {
  const Node& options = request["options"];
  const Node* nodes = options.find("nodes");
  return stall_report(rules_in(request), nodes != nullptr ? nodes->integer() : default_stall_nodes,
                      read_seed(options["seed"].string()));
}

Node tables(Request request) { return exact_tables(rules_in(request)->rules); }

Node test(Request request) { return run_designer_tests(*rules_in(request)); }

Node recording(Request request) {
  const Node& options = request["options"];
  return recording_of(read_setup(rules_in(request), options), options["game"].integer());
}

Node report_recordings(Request request) {
  const std::vector<Node>& texts = request["texts"].items();
  return report_of_recordings(
      strings_in(request["files"]), [&](std::size_t index) { return texts[index].string(); },
      strings_in(request["measures"]));
}

EMSCRIPTEN_BINDINGS(lab) {
  offer({
      {"begin_study", begin_study},
      {"play_batch", without_training<play_batch>},
      {"play_and_add_batch", without_training<play_and_add_batch>},
      {"stall", stall},
      {"tables", tables},
      {"test", test},
      {"recording", recording},
      {"recording_if_trained", without_training<recording>},
      {"report_recordings", report_recordings},
  });
}

}  // namespace
}  // namespace attrition::engine::bindings
