#include "lab/answer.hpp"

#include <utility>

#include "document/english.hpp"

namespace attrition::engine {

void Answer::table(std::string_view id, std::string_view title) {
  tables_.add(id, Node::table({{"title", title}, {"rows", Node::list()}}));
}

Node& Answer::row(std::initializer_list<Member> cells) {
  return tables_.members().back().value.find("rows")->push(Node::table(cells));
}

Node Answer::take() {
  Node node = Node::table();
  node.add("findings", std::move(findings_));
  node.add("caveats", std::move(caveats_));
  for (Member& member : fields_.members()) node.add(member.key, std::move(member.value));
  Node& tables = node.add("tables", Node::table());
  for (Member& member : tables_.members()) {
    if (!member.value["rows"].items().empty()) tables.add(member.key, std::move(member.value));
  }
  return node;
}

Node examples_of(const Bar& bar) {
  Node games = Node::list();
  for (const std::uint64_t game : bar.examples) {
    if (game != Bar::no_game) games.push(game);
  }
  return games;
}

std::string games_text(std::uint64_t games) {
  return with_commas(static_cast<std::int64_t>(games)) + (games == 1 ? " game" : " games");
}

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t shown = 4;
  if (const std::size_t count = names.size(); count > shown + 1) {
    names.resize(shown);
    names.push_back(fill_in("{} more", {count - shown}));
  }
  return series(names);
}

}  // namespace attrition::engine
