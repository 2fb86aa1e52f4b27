#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <tuple>

#include "document/english.hpp"
#include "lab/review/card_findings.hpp"
#include "lab/review/inspections.hpp"
#include "lab/review/price_search.hpp"
#include "learning/handicap.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

// What a card is worth: the same games, with it and with a Handicap. The bots practise under all
// the handicaps, so they know how to do without any card.
//
// It goes in four stages. Ordinary games show which cards are used, and what a game costs. Every
// card then gets a few games. Those whose rank is in doubt get twice as many, again and again,
// until the games are spent. Last, those that stand out are tried at other prices.

namespace attrition::engine {
namespace {

constexpr std::uint64_t first_games = 128;
/// With fewer for each card, no two could be told apart.
constexpr std::uint64_t fewest_games = 24;
constexpr std::uint64_t most_games_for_use = 1000;
constexpr std::uint64_t most_games_for_a_price = 1500;
constexpr std::size_t most_priced = 12;
/// No card gets more than this many times its share.
constexpr std::uint64_t most_shares = 8;

/// A trial is a card at its own price or at another; or the games in which cards' use is counted.
struct CardTrial {
  static constexpr std::size_t use = 0xffff;

  std::size_t card = 0;
  std::optional<std::int32_t> price;

  static CardTrial of(std::uint64_t number) {
    return {
        static_cast<std::size_t>(number & use),
        number > use ? std::optional(static_cast<std::int32_t>(number >> 16) - 1) : std::nullopt};
  }
  [[nodiscard]] std::uint64_t number() const {
    return card | static_cast<std::uint64_t>(price.value_or(-1) + 1) << 16;
  }
};

/// How a game came out, as a number that is never 0.
std::int32_t ending_of(const Game& game) { return (game.round + 1) << 3 | outcome_of(game); }

CardTrial trial_for(const PriceSearch& search) { return {search.card(), search.price_to_try()}; }

class CardWorths final : public Inspection {
 public:
  CardWorths(Setup given, Pricing pricing)
      : Inspection(std::move(given)), pricing_(pricing), blank_id_("blank") {
    while (setup().ruleset->resolved["cards"].find(blank_id_) != nullptr) blank_id_ += '_';
    with_blank_ = ruleset_with(change_for({}));
    const std::vector<CardKind>& cards = with_blank_->rules.cards;
    blank_ = static_cast<CardId>(
        std::find_if(cards.begin(), cards.end(),
                     [&](const CardKind& card) { return card.id == blank_id_; }) -
        cards.begin());
    handicaps_ = handicaps_of(rules(), blank_);
    if (!handicaps_.empty())
      schedule_within(CardTrial::use, std::min(most_games_for_use, setup().games),
                      setup().effort / 2);
  }

  void set_up(std::uint64_t number, Simulators& simulators) const override {
    Setup practised = setup();
    practised.course.blank = blank_;
    const CardTrial trial = CardTrial::of(number);
    simulators.emplace_back(trial.price ? ruleset_with(change_for(trial)) : with_blank_, practised,
                            Simulator::Lineup{.teacher = with_blank_.get()});
    // One training can overlook a good card, so use is counted in the games of two, by turns.
    if (trial.card == CardTrial::use) simulators.emplace_back(setup().ruleset, setup());
  }

  [[nodiscard]] std::uint64_t set_up_like(std::uint64_t trial) const override {
    return trial >= CardTrial::use ? trial : 0;
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    Tallies tallies(1);
    const CardTrial trial = CardTrial::of(batch.trial);
    for (std::uint64_t number = batch.first; number < batch.last; ++number) {
      if (trial.card == CardTrial::use) {
        count_use(simulators[number % 2], number, tallies[0]);
      } else {
        play_both_ways(simulators[0], handicaps_[trial.card], number, tallies[0]);
        if (trial.price)
          play_without_a_peer(simulators[0].simulation, trial.card, number, tallies[0]);
      }
    }
    return tallies;
  }

  void write(Answer& answer) const override {
    write_card_worths(rules(), ranked(), fair_prices_, answer);
    if (stage_ == Stage::given_up)
      answer.caveat(
          "Its games take too long for a review to measure each card. The question about cards "
          "allows more time.");
  }

  [[nodiscard]] std::vector<Finding> findings() const override {
    if (stage_ != Stage::pricing) return {};
    return card_findings(*with_blank_, ranked(), fair_prices_, [this](const RankedCard& card) {
      const std::string name = name_of_use(card.handicap.side, card.handicap.card);
      return replay_of(CardTrial::use, tally(CardTrial::use).text(name).empty() ? "any" : name);
    });
  }

 private:
  enum class Stage : std::uint8_t { counting_use, refining, pricing, given_up };

  [[nodiscard]] const Ruleset& rules() const { return with_blank_->rules; }
  static std::string name_of_use(SideId side, CardId card) {
    return fill_in("{} uses {}", {side, card});
  }

  [[nodiscard]] Change change_for(const CardTrial& trial) const {
    Change change{.overrides = {"cards." + blank_id_ + "={}"}};
    if (trial.price)
      change.overrides.push_back(
          fill_in("{}={}", {price_of(rules(), handicaps_[trial.card])->path, *trial.price}));
    return change;
  }

  void count_use(Simulator& simulator, std::uint64_t number, Tally& tally) const {
    const Ruleset& own_rules = simulator.ruleset->rules;
    // Without the blank, the cards after it are numbered one lower.
    const bool lacks_blank = own_rules.cards.size() < rules().cards.size();
    std::vector<Action> actions;
    const Game& played = simulator.simulation.play(number, nullptr, &actions);
    count_effort(simulator.simulation, tally);
    tally.summary.add(played, number);
    std::vector<std::uint8_t> is_used(handicaps_.size());
    Game game(own_rules);
    start(game, played.seed);
    for (const Action action : actions) {
      const SideId side = game.actor(to_act(game)).side;
      const bool plays = names_card(action) && action.kind != Action::Kind::choose &&
                         action.kind != Action::Kind::commit;
      for (std::size_t index = 0; const Handicap& handicap : handicaps_) {
        const auto card =
            static_cast<CardId>(handicap.card - int{lacks_blank && handicap.card > blank_});
        const bool uses = handicap.kind == Handicap::Kind::ban ? gains_card(game, action, card)
                                                               : plays && action.id == card;
        is_used[index++] |= static_cast<std::uint8_t>(uses && handicap.side == side);
      }
      apply(game, action);
    }
    const bool is_finished = outcome_of(played) != left_unfinished;
    if (is_finished) keep_game(tally, "any", number, own_rules, {played.seed, actions});
    for (std::size_t index = 0; index < handicaps_.size(); ++index) {
      if (is_used[index] == 0) continue;
      const Handicap& handicap = handicaps_[index];
      tally.bars("used").add(static_cast<std::int64_t>(index), number);
      // Only the first games are kept as text, since every card wants one.
      if (is_finished && number < first_games) {
        const std::uint64_t rank =
            number + (played.result.winner == handicap.side ? 0 : most_games);
        keep_game(tally, name_of_use(handicap.side, handicap.card), rank, own_rules,
                  {played.seed, actions});
      }
    }
  }

  static void play_both_ways(Simulator& simulator, const Handicap& handicap, std::uint64_t number,
                             Tally& tally) {
    constexpr std::uint64_t most_remembered = 1 << 20;
    Simulation& simulation = simulator.simulation;
    std::int32_t unremembered = 0;
    if (number < most_remembered && number >= simulator.endings.size())
      simulator.endings.resize(number + 1);
    std::int32_t& with = number < most_remembered ? simulator.endings[number] : unremembered;
    simulation.handicap = {};
    if (with == 0) with = ending_of(simulation.play(number));
    simulation.handicap = handicap;
    std::int32_t without = ending_of(simulation.play(number));
    // A shared card is judged in the hands of whoever gets it.
    const bool is_contested = handicap.kind == Handicap::Kind::shared_blank &&
                              players_of(simulator.ruleset->rules).size() > 1;
    if (is_contested && simulation.blank_holder != handicap.side) without = with;

    const bool wins_with = (with & 7) == handicap.side;
    const bool wins_without = (without & 7) == handicap.side;
    tally.bars("won without it").add(int{wins_without}, number);
    tally.bars("wins").add(int{wins_with} - int{wins_without}, number);
    if (wins_with == wins_without)
      tally.bars("rounds").add(((without >> 3) - (with >> 3)) * (wins_with ? 1 : -1), number);
  }

  /// The side's other cards of the same sort take turns.
  void play_without_a_peer(Simulation& simulation, std::size_t card, std::uint64_t number,
                           Tally& tally) const {
    const Handicap& own = handicaps_[card];
    std::vector<Handicap> peers;
    std::copy_if(handicaps_.begin(), handicaps_.end(), std::back_inserter(peers),
                 [&](const Handicap& other) {
                   return other.side == own.side && other.kind == own.kind &&
                          other.card != own.card;
                 });
    simulation.handicap = peers.empty() ? Handicap() : peers[number % peers.size()];
    tally.bars("won without a peer")
        .add(int{outcome_of(simulation.play(number)) == own.side}, number);
  }

  [[nodiscard]] RankedCard measured(const CardTrial& trial) const {
    const Tally& games = tally(trial.number());
    const Tally& use = tally(CardTrial::use);
    const Handicap& handicap = handicaps_[trial.card];
    return {.index = trial.card,
            .handicap = handicap,
            .games = games.bars("wins").total(),
            .wins = widened(paired_rate_of(games.bars("wins")), handicaps_.size()),
            .rounds = widened(mean_of(games.bars("rounds")), handicaps_.size()),
            .used = rate_of(use.bars("used")[static_cast<std::int64_t>(trial.card)].count,
                            use.summary.games),
            .side_wins = rate_of(use.summary.wins[handicap.side], use.summary.games).value};
  }

  [[nodiscard]] std::vector<RankedCard> ranked() const {
    std::vector<RankedCard> cards;
    for (std::size_t card = 0; card < handicaps_.size(); ++card) cards.push_back(measured({card}));
    judge_cards(rules(), cards);
    return cards;
  }

  void plan_ahead() override {
    Inspection::plan_ahead();
    if (!done()) return;
    if (stage_ == Stage::counting_use) return begin_measuring();
    if (stage_ == Stage::refining) {
      schedule_doubts();
      if (!done()) return;
      stage_ = Stage::pricing;
      begin_pricing();
    } else {
      for (PriceSearch& search : searches_) narrow(search);
    }
    std::erase_if(searches_, [](const PriceSearch& search) { return search.done(); });
    for (const PriceSearch& search : searches_)
      schedule({trial_for(search).number(), 0, std::min(share_, most_games_for_a_price)});
  }

  void begin_measuring() {
    const std::uint64_t affordable =
        setup().effort != 0 ? setup().effort / effort_a_game(CardTrial::use) / handicaps_.size()
                            : most_games;
    stage_ = affordable < fewest_games && pricing_ == Pricing::of_faults ? Stage::given_up
                                                                         : Stage::refining;
    if (stage_ == Stage::given_up) return;
    share_ = std::min(std::max(affordable, fewest_games), setup().games);
    games_.assign(handicaps_.size(), std::min(first_games, share_));
    for (std::size_t card = 0; card < games_.size(); ++card) schedule({card, 0, games_[card]});
  }

  [[nodiscard]] std::uint64_t games_spent() const {
    return std::accumulate(games_.begin(), games_.end(), std::uint64_t{0});
  }

  [[nodiscard]] std::uint64_t games_to_come() const override {
    if (stage_ > Stage::refining) return 0;
    const std::uint64_t all =
        (stage_ == Stage::counting_use ? std::min<std::uint64_t>(setup().games, 2000) : share_) *
        handicaps_.size();
    return all - std::min(all, games_spent());
  }

  /// The most doubtful first, until they have half as many games again as have been played.
  void schedule_doubts() {
    std::vector<std::pair<double, std::size_t>> doubts;
    for (const RankedCard& card : ranked()) {
      if (!card.overlaps_another && !card.is_near_a_verdict) continue;
      const double weight =
          (card.is_near_a_verdict ? 4 : 1) * (rules().sides[card.handicap.side].player ? 4 : 1);
      doubts.emplace_back(static_cast<double>(card.games) / weight, card.index);
    }
    std::sort(doubts.begin(), doubts.end());
    std::uint64_t left = std::min(games_to_come(), games_spent() / 2 + first_games);
    for (const auto& [doubt, card] : doubts) {
      const std::uint64_t more =
          std::min({games_[card], left, most_shares * share_ - games_[card]});
      schedule({card, games_[card], games_[card] + more});
      games_[card] += more;
      left -= more;
    }
  }

  void begin_pricing() {
    std::vector<RankedCard> cards = ranked();
    std::int32_t dearest = 0;
    for (const RankedCard& card : cards) {
      const std::optional<Price> price = price_of(rules(), card.handicap);
      if (price) dearest = std::max(dearest, price->amount);
      if (price && card.verdict == RankedCard::Verdict::usual &&
          !card.worth().excludes(card.typical))
        fair_prices_[card.index] = price->amount;
    }
    const auto urgency = [&](const RankedCard& card) {
      return std::tuple(
          rules().sides[card.handicap.side].player, card.verdict == RankedCard::Verdict::strong,
          card.verdict == RankedCard::Verdict::useless, std::abs(card.wins.value - card.typical));
    };
    std::stable_sort(cards.begin(), cards.end(),
                     [&](const RankedCard& one, const RankedCard& other) {
                       return urgency(one) > urgency(other);
                     });
    for (const RankedCard& card : cards) {
      const std::optional<Price> price = price_of(rules(), card.handicap);
      // A review asks only about cards that it will blame.
      const bool is_blamed = card.verdict == RankedCard::Verdict::strong ||
                             card.verdict == RankedCard::Verdict::useless;
      if (pricing_ == Pricing::of_faults &&
          !(is_blamed && rules().sides[card.handicap.side].player))
        continue;
      if (!price || card.handicap.kind == Handicap::Kind::shared_blank ||
          fair_prices_.contains(card.index) || searches_.size() == most_priced || price->amount < 0)
        continue;
      searches_.emplace_back(card, price->amount, dearest);
      if (card.verdict == RankedCard::Verdict::usual) fair_prices_[card.index] = price->amount;
    }
  }

  void narrow(PriceSearch& search) {
    const CardTrial trial = trial_for(search);
    const Tally& games = tally(trial.number());
    search.take({measured(trial), games.bars("won without it")[1].count,
                 games.bars("won without a peer")[1].count});
    if (const std::optional<std::int32_t> price = search.best_price())
      fair_prices_[trial.card] = *price;
  }

  Pricing pricing_;
  std::string blank_id_;
  std::shared_ptr<const LoadedRuleset> with_blank_;
  CardId blank_ = no_id;
  std::vector<Handicap> handicaps_;

  Stage stage_ = Stage::counting_use;
  std::uint64_t share_ = 0;           ///< Of the games, for a card on average.
  std::vector<std::uint64_t> games_;  ///< By card, as far as they have been scheduled.
  std::vector<PriceSearch> searches_;
  FairPrices fair_prices_;
};

}  // namespace

std::unique_ptr<Inspection> make_card_worths(Setup setup, Pricing pricing) {
  return std::make_unique<CardWorths>(std::move(setup), pricing);
}

}  // namespace attrition::engine
