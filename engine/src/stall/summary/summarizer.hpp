#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "ruleset/footprint.hpp"
#include "stall/summary/path.hpp"
#include "stall/summary/summary.hpp"

// An abstract interpreter. It runs the rulebook and the ruleset's effects on ranges in place of
// numbers, and writes each path through them as a Step of a Ledger. It may allow what cannot
// happen, or fail to require what must. That can cost a proof, but never makes one false.
//
// Read ledger.hpp and path.hpp first: they define quantities, routines, paths and marks.

namespace attrition::engine::proof {

/// What the rules that hear an event are told about it.
struct EventDetails {
  std::optional<CardId> card;
  std::optional<std::pair<Word, Word>> kinds;
  bool has_no_target = false;
};

class Summarizer {
 public:
  Summarizer(const Ruleset& rules, Effort& effort);
  std::optional<Summary> summarize(const Ceilings& ceilings);

 private:
  using Flag = Possibilities::Flag;
  enum class Span : std::uint8_t { round, game };
  using Ways = std::function<Paths(Path)>;

  // summary.cpp: the ledger, routines and paths.
  Ledger write_ledger(Span span);
  void finish_routines();
  QuantityId quantity(Key key, const Quantity& model);
  QuantityId allowance(Key key, std::string_view gain = {});
  QuantityId duty(Key key);
  /// `ways` gives its paths. It is run later, and only if the routine is new.
  Routine routine(Key key, Ways ways, std::string_view gain = {}, Counter named = {});
  void call(Path& path, Routine called, Times times) const;
  /// As `call`, for a routine that is finished before anything else can begin. So it is required
  /// even in the ledger of one round.
  static void call_surely(Path& path, Routine called, Amount least, Amount most);
  void write_steps(const Paths& paths);
  void write_step(const Path& path, bool must_stop);
  /// Ends the step here, since what comes next may set off more before it is done.
  void break_step(Path& path);
  /// Keeps the paths few, by joining some.
  static void gather(Paths& paths, Paths more);
  static void join(AbstractContext& context, const AbstractContext& other);
  [[nodiscard]] AbstractContext context_of(RoleId self, Occasion occasion) const;
  [[nodiscard]] Estimator in(const AbstractContext& context) const {
    return {possible_, context, effort_};
  }
  [[nodiscard]] Range key_of(RoleId role, Expr key) const;
  [[nodiscard]] bool is_whole_game() const { return span_ == Span::game; }

  // counters.cpp: changes to values.
  struct Bounds {
    Range floor, ceiling;
    [[nodiscard]] Range keep(Range number) const;
  };
  [[nodiscard]] Bounds bounds_of(Counter counter) const;
  QuantityId distance(Counter counter, std::int32_t mark, bool is_floor);
  /// A second count of its hp, which each hit that fires `damaged` lowers by 1.
  QuantityId hp_to_lose(RoleId role);
  void count_gain(Path& path, Counter counter, Amount most);
  void note_mark(Counter counter, std::int32_t number, bool is_floor);
  void start_counter(Path& path, Counter counter, Range start);
  // These certainly change `self`'s own counter.
  Paths add(const Path& path, Counter counter, Range by);
  void set(Path& path, Counter counter, Range to);
  // These may change the counter of any actor of its role.
  void may_add(Path& path, Counter counter, Range by);
  void may_set(Path& path, Counter counter, Range to);
  struct Shift {
    Range before, after, by;
    bool is_sure = false;
  };
  void record(Path& path, Counter counter, const Shift& shift);

  // conditions.cpp.
  /// False if the condition cannot come out that way.
  bool assume(AbstractContext& context, Expr condition, bool truth = true);
  bool assume(AbstractContext& context, Counter counter, Op comparison, Range bound);
  enum class Forget : std::uint8_t { what_hits_change, everything };
  void forget(AbstractContext& context, Forget what) const;
  void forget(AbstractContext& context, Counter counter) const;

  // limits.cpp: marks that a counter cannot stay past.
  void find_limits();
  void find_threshold_limit(Counter counter, Mark& mark);
  void find_checked_limit(Counter counter, Mark& mark);
  void add_readers(std::map<Counter, std::vector<Mark>>& marks);
  Paths read_counters(Path path, RuleId rule);
  /// Those that the role runs in every round, or in each of its regular turns.
  [[nodiscard]] std::vector<RuleId> sure_rules(RoleId role) const;
  [[nodiscard]] bool reads(RuleId rule, Counter counter) const;
  bool brings_back(Counter counter, const Mark& mark, RuleId rule, RoleId self);
  [[nodiscard]] std::vector<Roles> possible_checkers(Counter counter, bool at_any_time) const;
  [[nodiscard]] const Mark* limit_at(Counter counter, std::int32_t number) const;
  /// The path has left the counter past its limit. False if the game cannot go on after that.
  bool overstep(Path& path, Counter counter, const Mark& mark);
  void count_recovery(Path& path, Counter counter, const Mark& mark);
  template <class Test>
  void count_recovery_if(Path& path, Test test) {
    for (const auto& [counter, marks] : marks_) {
      for (const Mark& mark : marks) {
        if (test(counter, mark)) count_recovery(path, counter, mark);
      }
    }
  }
  /// For a round in which this role may miss the tests that it has to make.
  void count_unchecked(Path& path, RoleId checker);
  void write_recoveries();
  Amount most_a_round(QuantityId permit, const std::vector<std::vector<std::size_t>>& callers);

  // clock.cpp.
  std::optional<std::int32_t> find_last_round();
  Paths run_round_rules(Paths paths, Trigger on);

  // statements.cpp.
  Paths run(Paths paths, Effect effect);
  using Jumps = std::map<std::uint32_t, Paths>;
  void take(Path path, std::uint32_t at, Jumps& next);
  void take_options(const Path& path, std::uint32_t at, Jumps& next);
  void loop(Path& path, std::uint32_t at);
  /// False if the path need not be followed: the game is over, or a trial has its answer.
  bool mark_self(Path& path);
  bool lose(Path& path, Who who);
  void summon(Path& path, const Statement& statement);
  void end_turn(Path& path, Who who);

  // recipients.cpp.
  void call_for_each(Path& path, Members members,
                     const std::function<Routine(const Roles&)>& routine_for);
  Paths apply_to_all(Path path, const Statement& statement, Range amount);
  Paths apply_to_self(Path path, const Statement& statement, Range amount);
  Paths assign(Path path, Counter counter, const Statement& statement, Range amount, bool is_sure);

  // hits.cpp.
  void hit(Path& path, Range amount, Word kind, Word as_kind = Word::none);
  Paths land_sure_hit(Path path, std::int32_t least, Word kind, Word as_kind);
  QuantityId hit_reduction(Key key);
  [[nodiscard]] bool can_negate(RoleId role) const;
  bool may_lower(RuleId rule, RoleId self, const EventDetails& details, std::int32_t least);
  void heal(Path& path, Range amount);
  void write_auras();

  // cards.cpp.
  QuantityId cards(Counter pile, CardId kind);
  QuantityId charges(CardId kind);
  /// Rises whenever a card enters the role's hand, or a draw finds the deck empty.
  QuantityId cards_handled(RoleId role);
  [[nodiscard]] bool counts_charges(CardId kind) const;
  void put(Path& path, Counter pile, CardId kind, bool is_recharged, Amount count = 1);
  Paths moves_between(const Path& start, Counter from, Counter to,
                      const std::optional<CardKinds>& kinds);
  /// Moves one card. Nothing for `kinds` means any.
  Routine route(Counter from, Counter to, const std::optional<CardKinds>& kinds = {});
  Routine route(RoleId role, Pile from, Pile to, const std::optional<CardKinds>& kinds = {});
  void move_all(Path& path, RoleId role, Pile from, Pile to);
  [[nodiscard]] std::vector<Counter> piles_of(const AbstractContext& context, const PileRef& ref,
                                              RoleId recipient) const;
  Paths move(Path path, const Statement& statement, Range amount, bool is_resolved);
  void move_one_copy(Path& path, const Statement& statement);
  [[nodiscard]] CardKinds movable(const AbstractContext& context, const Move& move, Counter from,
                                  RoleId recipient) const;
  [[nodiscard]] bool is_forced(const AbstractContext& context, const Statement& statement) const;
  void create(Path& path, const Statement& statement, Range amount);
  void put_away_units(Path& path, const Roles& units, std::optional<Pile> to, Amount count);
  void convert(Path& path);
  void write_refills();

  // draws.cpp.
  Routine draw(RoleId role, Occasion occasion);
  Paths draw_from_empty_deck(Path path);

  // events.cpp.
  struct Listening {
    RuleId rule = 0;
    RoleId self = no_role;
    Times times;
  };
  [[nodiscard]] std::vector<Listening> listeners(Channel heard, RoleId subject) const;
  void fire(Path& path, Trigger on, RoleId subject, Times times, EventDetails details = {});
  void announce(Path& path, Trigger on, Times times);
  void cross_thresholds(Path& path, Counter counter, const Shift& shift);
  [[nodiscard]] AbstractContext context_of(RuleId id, RoleId self,
                                           const EventDetails& details) const;
  Routine rule_routine(RuleId id, RoleId self, Occasion occasion, EventDetails details = {});
  Paths run_rule(Path path, RuleId id);
  /// Quantity::gain for an event. It is worth reporting only for a round that may never end.
  [[nodiscard]] std::string_view gain_of_events() const {
    return is_whole_game() ? "" : "sets off rules";
  }
  QuantityId once_left(RuleId rule, RoleId self);
  /// N, for a rule that runs once a round `if round % N == …`; otherwise 0.
  [[nodiscard]] int period_of(RuleId id) const;
  QuantityId rounds_to_wait(RuleId rule, RoleId self);
  void spend_charge(Path& path, RuleId id);
  [[nodiscard]] bool is_of_round(RuleId id) const;

  // plays.cpp.
  void write_plays(RoleId role);
  Paths play(Path path, const PlayPlan& plan, bool is_reaction);
  Path resolve_play(Path path, const PlayPlan& plan);
  [[nodiscard]] Effect effect_of(const PlayPlan& plan) const;
  void aim(AbstractContext& context, Aim aim) const;
  Paths pay(Path path, const Play& play, bool costs_mana);
  Paths use(Path path, AbilityId id, bool is_in_turn);
  void resolve(Path& path);
  QuantityId plays_left(RoleId role);
  Routine reactions(Trigger on) { return routine(Key("reactions", on), {}); }
  [[nodiscard]] bool has_rests(RoleId role) const;
  [[nodiscard]] std::vector<Role::Ability> abilities_of(RoleId role) const;
  Routine uses_of(RoleId role, AbilityId id);
  Routine long_rest(RoleId role);
  Paths rest(Path path, bool is_long);

  // demands.cpp.
  [[nodiscard]] AbstractContext context_before_playing(RoleId role);
  bool is_always_legal(AbstractContext context, const Play& play, CardId card);
  bool must_play_what_it_holds(RoleId role);
  [[nodiscard]] bool has_a_cycling_card(RoleId role) const;
  [[nodiscard]] bool draws_to_an_empty_hand(RoleId role) const;
  void owe_an_action(Path& path);
  /// Counts a move of the role's cards or a change to anyone's turns: see find_empty_hand_ending().
  void count_activity(Path& path, RoleId role = no_role, Amount count = 1);
  void find_empty_hand_ending();
  /// Which of a turn's demands something meets.
  enum class Acting : std::uint8_t { for_min_plays, for_end_if, both };
  QuantityId acted(RoleId role, Acting demand);
  void count_as_acting(Path& path, RoleId role, Acting demand, Amount count = 1);

  // turns.cpp.
  void write_start();
  void write_round();
  Paths whole_round(Path path);
  void write_role(RoleId role);
  Routine arrival(RoleId role);
  void deal(Path& path, RoleId role);
  /// Allows `count` more actors of the role to go out.
  void allow_going_out(Path& path, RoleId role, Amount count = 1);
  QuantityId living(RoleId role);
  QuantityId missed_draws(RoleId role);
  [[nodiscard]] bool runs_on_ticks() const {
    return rules_.speed.system == SpeedSettings::System::ticks;
  }
  void bring_in(Path& path, RoleId role, Amount count);
  void write_going_out(RoleId role);
  Routine share_of_round(RoleId role, bool is_whole);
  Paths turn(Path path, bool is_sure, bool is_bonus);
  Paths turn_draw(Path path, bool is_sure);
  void start_scope(Path& path, Scope scope, std::uint16_t holder);

  // expeditions.cpp.
  [[nodiscard]] Counter game_counter(Value track) const {
    return possible_.counters(no_role, track).front();
  }
  void set_gauges_to_anything(Path& path);
  void set_to_anything(Path& path, Counter counter);
  [[nodiscard]] bool is_paid(Value value) const;
  void meet(Path& path, RuleId rule, const std::vector<Payment>& price, Amount count);
  void meet_encounters(Path& path, Amount count);
  QuantityId homecomings();
  Path round_cut_short(Path path);
  void embark(Path& path);
  void explore(Path& path);
  Routine fight();
  Routine week();
  Paths come_home(Path path);

  const Ruleset& rules_;
  const Code& code_;
  Effort& effort_;
  Possibilities possible_;
  std::vector<Footprint> footprints_;            ///< By RuleId.
  std::vector<std::vector<RuleId>> by_channel_;  ///< Those that listen.
  std::vector<Facts> channel_reads_;             ///< By any of them.
  ValueSet changed_by_hits_;

  std::map<Counter, std::vector<Mark>> marks_;
  std::map<Counter, std::vector<Mark>> noted_marks_;
  Roles must_play_;  ///< The game ends once none of these can play; else empty.
  std::map<Counter, Range> starts_;
  std::set<Counter> falling_;
  std::map<Counter, Range> other_changes_;  ///< How anything but a round's own rules can move it.

  /// To test a limit, a rule is run with its counter held past it, until it is brought back.
  struct Trial {
    Counter counter;
    Range past;
    bool ends_at_home = false;  ///< The end of an expedition will do.
  };
  std::optional<Trial> trial_;

  // The ledger that is being written.
  struct Overstep {
    Counter counter;
    Mark mark;
    Occasion occasion = Occasion::any;
    QuantityId allowance = 0;
    std::optional<QuantityId> permit;
  };
  struct Draft {
    Ledger ledger;
    std::map<Key, QuantityId> quantities;
    std::deque<std::pair<Routine, Ways>> unwritten;
    std::vector<std::optional<QuantityId>> permits;  ///< By step.
    std::map<QuantityId, Amount> most_a_round;       ///< By permit.
    std::map<Counter, QuantityId> gains;
    std::vector<Overstep> oversteps;
    std::vector<Overstep> recoveries;
  };
  Span span_ = Span::round;
  Draft draft_;
};

}  // namespace attrition::engine::proof
