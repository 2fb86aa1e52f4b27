#include "rules/menu.hpp"

namespace attrition::engine {

[[gnu::noinline]] void Menu::list() {
  for (const Offer& offer : std::span(offers_.data(), free_)) {
    for (std::uint64_t bits = offer.bits; bits != 0; bits &= bits - 1) {
      const int bit = std::countr_zero(bits);
      if (offer.page == nullptr) {
        listed_.push_back(offer.at(bit));
        continue;
      }
      const PlayPlan& play = *offer.page->plays[bit];
      if (play.aim == Aim::none) listed_.push_back(action_of(play, offer.actor, nobody));
      for (const Slot target : game_.each_of(offer.targets_of(bit)))
        listed_.push_back(action_of(play, offer.actor, target));
    }
  }
  if (end_index_ != UINT32_MAX) listed_.push_back({Action::Kind::end, ender_});
  free_ = offers_.data();
  spelt_out_ = size_;
}

}  // namespace attrition::engine
