#include "attrition/attrition.hpp"

#include <utility>

#include "api/questions.hpp"
#include "api/shipped.hpp"
#include "api/suggestions.hpp"
#include "api/variants.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "loader/schema.hpp"
#include "session/options.hpp"
#include "session/replay.hpp"
#include "text/actions.hpp"
#include "views/description.hpp"
#include "views/preview.hpp"
#include "views/view.hpp"

namespace attrition {

Ruleset::Ruleset(std::string_view text, const RulesetOptions& options)
    : loaded_(engine::load_ruleset(text, {options.file, options.variants, options.set, {}})) {}

Game Ruleset::start(std::uint64_t seed) const {
  return Game(std::make_unique<engine::Session>(loaded_, seed));
}

std::string Ruleset::simulate(const SimulateOptions& options) const {
  using engine::Node;
  const Node asked = Node::table({{"games", options.games},
                                  {"seed", std::to_string(options.seed)},
                                  {"bots", engine::string_list(options.bots)},
                                  {"summary", options.summary}});
  return write_json(make_study(loaded_, "simulate", asked)->finish());
}

std::string Ruleset::describe() const { return write_json(description_of(*loaded_)); }

Game::Game(std::unique_ptr<engine::Session> session) : session_(std::move(session)) {}
Game::Game(const Game& other) : session_(std::make_unique<engine::Session>(*other.session_)) {}
Game::Game(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(Game other) noexcept {
  session_ = std::move(other.session_);
  return *this;
}

std::vector<std::string> Game::legal() const { return session_->legal(); }

void Game::apply(std::string_view action) { session_->apply(action); }

bool Game::undo() {
  if (session_->step() == 0) return false;
  rewind(session_->step() - 1);
  return true;
}

void Game::rewind(std::size_t step) { session_->rewind(step); }

std::string Game::view() const { return write_json(view_of(*session_, engine::Viewer::referee())); }

std::string Game::view(std::string_view side) const {
  const engine::SideId id = side_named(session_->game().rules, side);
  return write_json(view_of(*session_, engine::Viewer::of(id)));
}

std::vector<std::string> Game::preview(std::string_view action) const {
  return preview_of(session_->game(), read_action(session_->game(), action));
}

std::string Game::suggest(std::string_view bot) const {
  return action_text(session_->game(), suggest_with_training(*session_, bot));
}

void Game::note(std::string_view text) { session_->note({session_->step(), std::string(text)}); }

std::string Game::record() const { return write_json(record_of(*session_)); }

Game replay(std::string_view record) {
  return Game(engine::read_replay(record, "replay", engine::authoring_hooks()));
}

std::string check(std::string_view text, std::string_view file) {
  return write_json(engine::warnings_with_variants_checked(std::string(text), std::string(file)));
}

std::string list() { return write_json(engine::shipped_list()); }

std::string show(std::string_view name) { return std::string(engine::shipped_source(name)); }

std::string schema() { return write_json(engine::ruleset_schema()); }

}  // namespace attrition
