#include "ruleset/reading/literals.hpp"

#include <cmath>

#include "document/utf8.hpp"
#include "ruleset/limits.hpp"

namespace attrition::engine {

void make_numbers_whole(Node& tree) {
  for (Node& item : tree.items()) make_numbers_whole(item);
  for (Member& member : tree.members()) make_numbers_whole(member.value);
  const double number = tree.real();
  if (!tree.is(Node::Type::real) || std::abs(number) > limits::result ||
      std::trunc(number) != number) {
    return;
  }
  tree.replace_value(static_cast<std::int64_t>(number));
}

void warn_of_nulls(const Node& tree, Findings& findings) {
  if (!findings.takes_warnings()) return;
  for (const Node& item : tree.items()) warn_of_nulls(item, findings);
  for (const Member& member : tree.members()) {
    if (member.value.is(Node::Type::null)) {
      findings.warn(
          member.value.place,
          in_quotes(member.key) + " is null, so it counts as left out and takes its default");
    }
    warn_of_nulls(member.value, findings);
  }
}

}  // namespace attrition::engine
