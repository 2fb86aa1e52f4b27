#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "lab/tally.hpp"

namespace attrition::engine {

/// What the lab says to any question: sentences first, then fields, then tables. The command and
/// the page can show any table, so a new one needs no change to either.
class Answer {
 public:
  /// A sentence; in a review, a table that holds one.
  void finding(Node finding) { findings_.push(std::move(finding)); }
  /// A reason to doubt the figures.
  void caveat(std::string sentence) { caveats_.push(std::move(sentence)); }
  Node& field(std::string_view key, Node value) { return fields_.add(key, std::move(value)); }

  /// Starts a table, to which `row` then adds. One that gets no rows is left out.
  void table(std::string_view id, std::string_view title);
  /// The rows of a table all have the same keys. A row that has a `name` is shown by it, in place
  /// of its `id`; `examples` are the numbers of some games behind it.
  Node& row(std::initializer_list<Member> cells);

  /// `{findings, caveats, …fields, tables: {ID: {title, rows}}}`.
  Node take();

 private:
  Node findings_ = Node::list();
  Node caveats_ = Node::list();
  Node fields_ = Node::table();
  Node tables_ = Node::table();
};

Node examples_of(const Bar& bar);

/// "1 game", "20,000 games".
std::string games_text(std::uint64_t games);

/// "a, b, c, d and 3 more".
std::string some_of(std::vector<std::string> names);

}  // namespace attrition::engine
