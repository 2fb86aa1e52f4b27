#include "stall/end_proof.hpp"

#include "stall/proof/checker.hpp"

namespace attrition::engine {
namespace {

struct Certified {
  proof::Certificate certificate;
  proof::Amount count = 0;
};

std::optional<Certified> certify(const proof::Ledger& ledger, proof::Effort& effort) {
  std::optional<proof::Certificate> certificate = find_certificate(ledger, effort);
  if (!certificate) return std::nullopt;
  const std::optional<proof::Amount> count = check_certificate(ledger, *certificate);
  if (!count) return std::nullopt;
  return Certified{std::move(*certificate), *count};
}

/// All that can ever be added to a quantity: how often a step that only takes 1 of it can be taken.
proof::Amount most_gained(proof::Ledger ledger, proof::QuantityId id, proof::Effort& effort) {
  for (proof::Step& step : ledger.steps) step.must_stop = false;
  ledger.steps.push_back({.changes = {{id, -1}}, .must_stop = true});
  const std::optional<Certified> found = certify(ledger, effort);
  return found ? found->count : proof::unbounded;
}

/// A summary takes a `max_hp` that can be raised to have no bound, and so healing to have none.
/// Where it can be raised only so often, that is worth a second try.
proof::Ceilings find_ceilings(const proof::Summary& summary, proof::Effort& effort) {
  std::vector<int> raisers(summary.game.quantities.size());
  for (const proof::Step& step : summary.game.steps) {
    for (const proof::Change change : step.changes) ++raisers[change.quantity];
  }
  proof::Ceilings ceilings;
  for (const auto& [counter, id] : summary.gains) {
    if (raisers[id] < 2) continue;  // Its arrival is one.
    if (const proof::Amount most = most_gained(summary.game, id, effort); most < limits::stored / 2)
      ceilings[counter] = static_cast<std::int32_t>(most);
  }
  return ceilings;
}

EndProof prove_within(const Ruleset& rules, const proof::Ceilings& ceilings,
                      proof::Effort& effort) {
  EndProof found{.summary = proof::summarize(rules, ceilings, effort)};
  if (!found.summary) return found;
  std::optional<Certified> round = certify(found.summary->round, effort);
  if (!round) return found;
  found.rounds_end = std::move(round->certificate);
  std::optional<Certified> game = certify(found.summary->game, effort);
  if (!game) return found;
  found.game_ends = std::move(game->certificate);
  // It counts the rounds after which the game goes on.
  const proof::Amount last =
      std::min<proof::Amount>(game->count + 1, found.summary->last_round.value_or(limits::result));
  if (last < limits::result) found.last_round = static_cast<std::int32_t>(last);
  return found;
}

}  // namespace

EndProof prove_end(const Ruleset& rules, proof::Effort& effort) {
  EndProof found = prove_within(rules, {}, effort);
  if (found.rounds_end && !found.holds()) {
    const proof::Ceilings ceilings = find_ceilings(*found.summary, effort);
    if (EndProof again = ceilings.empty() ? EndProof{} : prove_within(rules, ceilings, effort);
        again.rounds_end)
      found = std::move(again);
  }
  found.is_too_large = !found.rounds_end && effort.left <= 0;
  return found;
}

}  // namespace attrition::engine
