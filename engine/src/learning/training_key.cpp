#include "learning/training_key.hpp"

#include <algorithm>
#include <array>

#include "document/english.hpp"
#include "loader/load.hpp"
#include "ruleset/mix.hpp"

namespace attrition::engine {

namespace {

/// To be raised whenever training comes out otherwise, so that no cache keeps the old result.
constexpr std::uint64_t training_edition = 2;

bool is_only_for_people(const Member& member) {
  constexpr std::array<std::string_view, 6> words{"name", "text",  "description",
                                                  "help", "image", "label"};
  return member.value.is(Node::Type::string) &&
         std::find(words.begin(), words.end(), member.key) != words.end();
}

/// `has_own_keys` is for a table whose keys a designer chooses, and whose strings are expressions.
std::uint64_t digest_of(const Node& node, bool has_own_keys = false) {
  std::uint64_t digest =
      mix(salt(node.string()) + node.boolean(), static_cast<std::uint64_t>(node.integer()));
  for (const Node& item : node.items()) digest = mix(digest, digest_of(item));
  for (const Member& member : node.members()) {
    if (!has_own_keys && is_only_for_people(member)) continue;
    digest = mix(digest + salt(member.key),
                 digest_of(member.value, member.key == "values" || member.key == "pay"));
  }
  return digest;
}

bool sets_a_number(std::string_view assignment) {
  const std::string_view value = assignment.substr(assignment.find('=') + 1);
  return !value.empty() && value.find_first_not_of("0123456789-_ ") == std::string_view::npos;
}

}  // namespace

std::string training_key(const LoadedRuleset& ruleset, Course course) {
  std::uint64_t digest = mix(salt(ATTRITION_VERSION) + training_edition,
                             std::uint64_t{course.games} << 32 | std::uint64_t{course.blank} << 16 |
                                 course.haste << 8 | course.sides);
  const auto follows_strategy = [&](const SideKind& side) {
    return ruleset.resolved["bots"].find(side.bot) != nullptr;
  };
  const bool meets_strategies =
      std::any_of(ruleset.rules.sides.begin(), ruleset.rules.sides.end(), follows_strategy);
  for (const Member& section : ruleset.resolved.members()) {
    if (section.key == "bots" && !meets_strategies) continue;
    if (section.key != "controls" && section.key != "tests" && !is_only_for_people(section))
      digest = mix(digest + salt(section.key), digest_of(section.value));
  }
  const auto before = rules_before_small_changes(ruleset);
  return hex_digits(before ? mix(digest, salt(training_key(*before, course))) : digest);
}

std::shared_ptr<const LoadedRuleset> rules_before_small_changes(const LoadedRuleset& ruleset) {
  LoadOptions options = ruleset.options;
  if (std::erase_if(options.overrides, sets_a_number) == 0) return nullptr;
  options.probes.clear();
  LoadHooks hooks = authoring_hooks();
  hooks.warn = nullptr;
  try {
    auto before = build_ruleset_tree(ruleset.written, options, hooks);
    return before->rules.sides.size() == ruleset.rules.sides.size() ? before : nullptr;
  } catch (const Error&) {
    return nullptr;  // It needs those numbers.
  }
}

}  // namespace attrition::engine
