#include "stall/end_proof.hpp"

#include "stall/proof/checker.hpp"

namespace attrition::engine {

EndProof prove_end(const Ruleset& rules, proof::Effort& effort) {
  EndProof found{.summary = proof::summarize(rules, effort)};
  proof::Amount count = proof::unbounded;
  const auto certify = [&](const proof::Ledger& ledger) -> std::optional<proof::Certificate> {
    std::optional<proof::Certificate> certificate = find_certificate(ledger, effort);
    const auto most = certificate ? check_certificate(ledger, *certificate) : std::nullopt;
    if (!most) return std::nullopt;
    count = *most;
    return certificate;
  };
  if (found.summary) {
    found.rounds_end = certify(found.summary->round);
    if (found.rounds_end) found.game_ends = certify(found.summary->game);
    // It counts the rounds after which the game goes on.
    if (found.holds() && count < limits::result) found.last_round = count + 1;
    if (const auto clock = found.summary->last_round; clock && found.holds())
      found.last_round = std::min(*clock, found.last_round.value_or(*clock));
  }
  found.is_too_large = !found.holds() && effort.left <= 0;
  return found;
}

}  // namespace attrition::engine
