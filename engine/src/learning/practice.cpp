#include "learning/practice.hpp"

#include "bots/expedition/guide.hpp"
#include "bots/instinct.hpp"
#include "learning/reward.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

Sides learning_sides(const Ruleset& rules, Sides asked) {
  for (SideId id = 0; const SideKind& side : rules.sides) {
    if (side.player || is_trained(side.bot, rules)) asked |= only_side(id);
    ++id;
  }
  return asked & (only_side(static_cast<SideId>(rules.sides.size())) - 1);
}

Practice::Practice(const Ruleset& rules, const Course& course)
    : learners_(course.sides),
      handicaps_(rules, course),
      game_(rules),
      observation_(rules),
      legal_(room_for_actions(rules)),
      greedy_(make_bot("greedy", rules)) {
  auto learner = std::make_unique<LearnerBot>(rules);
  learner_ = learner.get();
  guided_ = with_guide(std::move(learner), learner_->greedy(), rules);
  for (SideId side = 0; side < game_.side_count(); ++side) {
    recorders_.emplace_back(rules, side);
    if ((learners_ & only_side(side)) == 0)
      others_[side] = make_bot(default_bot(rules.sides[side]), rules);
  }
}

void Practice::play(const ValueTables& tables, const Exercise& exercise,
                    std::vector<Lesson>& lessons) {
  learner_->use(tables);
  const std::size_t count = std::popcount(learners_);
  for (std::uint32_t index = exercise.first; index < exercise.last; ++index) {
    lessons.resize(lessons.size() + count);
    play_game(tables, exercise, index, std::span(lessons).last(count));
  }
}

void Practice::record(Lesson& lesson, bool has_ended) {
  recorders_[lesson.side].record(game_, has_ended, lesson.changes);
  lesson.ends.push_back(static_cast<std::uint32_t>(lesson.changes.size()));
}

void Practice::play_game(const ValueTables& tables, const Exercise& exercise, std::uint32_t index,
                         std::span<Lesson> lessons) {
  const auto set_size = static_cast<std::uint32_t>(exercise.is_exam != 0 ? lessons.size() + 1 : 1);
  Generator generator(mix(salt("practice") + exercise.is_exam, index / set_size));
  start(game_, generator.next());
  const Handicap handicap = handicaps_.deal(generator);
  put_in_blank(game_, handicap);
  learner_->exploring = {exercise.noise, exercise.bias, generator.next(), exercise.spends_in_1024,
                         exercise.random_in_1024};

  std::array<Bot*, limits::sides> bots{};
  std::array<Lesson*, limits::sides> lesson_of{};
  std::uint32_t taken = 0;
  for (SideId side = 0; side < game_.side_count(); ++side) {
    bots[side] = others_[side].get();
    if (bots[side] != nullptr) continue;
    lesson_of[side] = &lessons[taken++];
    lesson_of[side]->side = side;
    recorders_[side].reset(tables);
    const bool stands_in =
        generator.below(1024) < exercise.greedy_in_1024 || index % set_size == taken;
    bots[side] = stands_in ? greedy_.get() : guided_.get();
  }

  const int most_rounds = 30 + static_cast<int>(4 * tables.reward_scale.rounds);
  std::uint64_t effort = 0;
  Sides have_acted = 0;
  while (!game_.over() && !is_too_long(game_, most_rounds)) {
    list_legal(game_, legal_);
    const SideId side = game_.actor(to_act(game_)).side;
    drop_banned(game_, handicap.banned_for(side), legal_);
    Question question(game_, legal_, observation_);
    question.banned = handicap.banned_for(side);
    const Action action = bots[side]->choose(question, generator);
    effort += effort_of_asking(game_, legal_.size()) + question.effort;
    if (lesson_of[side] != nullptr && is_end_of_turn(game_, action)) {
      record(*lesson_of[side], true);
    } else {
      have_acted |= only_side(side);
    }
    apply(game_, action);
    // Money is played without consulting the net, so those positions are not recorded.
    if (!is_quiet(game_) || game_.over() ||
        (question.effort == 0 && learner_->money().is_played_by(action)))
      continue;
    for (Lesson& lesson : lessons) {
      if ((have_acted & only_side(lesson.side)) != 0) record(lesson, false);
    }
    have_acted = 0;
  }

  for (Lesson& lesson : lessons) {
    lesson.reward = reward_of(game_, lesson.side, learner_->greedy().worths(), tables.reward_scale);
    const std::uint64_t own = effort_of_game(game_, effort) / lessons.size();
    lesson.effort = static_cast<std::uint32_t>(std::min<std::uint64_t>(own, UINT32_MAX));
  }
}

}  // namespace attrition::engine
