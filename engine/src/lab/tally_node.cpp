#include <charconv>
#include <span>

#include "lab/tally.hpp"

// A tally as JSON, for a worker or a shard. Runs of numbers go as strings: that is several times
// smaller than a node for each, and no tool on the way can round them.

namespace attrition::engine {
namespace {

class NumberWriter {
 public:
  void put(std::uint64_t number) {
    if (!text.empty()) text += ' ';
    text += std::to_string(static_cast<std::int64_t>(number));
  }

  std::string text;
};

class NumberReader {
 public:
  explicit NumberReader(const Node& node) : left_(node.string()) {}

  [[nodiscard]] bool has_more() const { return !left_.empty(); }

  /// 0 for anything that is no number.
  std::uint64_t take() {
    const std::string_view word = left_.substr(0, left_.find(' '));
    left_.remove_prefix(std::min(word.size() + 1, left_.size()));
    std::int64_t number = 0;
    std::from_chars(word.data(), word.data() + word.size(), number);
    return static_cast<std::uint64_t>(number);
  }

 private:
  std::string_view left_;
};

/// Each bar as its key, its count and its first `examples` examples.
std::string bars_text(const Bars& bars, std::size_t examples) {
  NumberWriter writer;
  for (const Bar& bar : bars.all()) {
    writer.put(bar.key);
    writer.put(bar.count);
    for (const std::uint64_t game : std::span(bar.examples).first(examples)) writer.put(game);
  }
  return writer.text;
}

template <class Chart>
void read_bars(const Node& text, std::size_t examples, Chart& chart) {
  for (NumberReader reader(text); reader.has_more();) {
    Bar bar{static_cast<std::int64_t>(reader.take()), reader.take()};
    for (std::size_t example = 0; example < examples; ++example) bar.cite(reader.take());
    chart.add(bar);
  }
}

constexpr std::size_t all_examples = Bar{}.examples.size();
constexpr std::array summary_sums{&Summary::games,      &Summary::ties,    &Summary::losses,
                                  &Summary::unfinished, &Summary::actions, &Summary::overflows,
                                  &Summary::signature};

}  // namespace

Node Tally::to_node() const {
  NumberWriter sums;
  for (const auto sum : summary_sums) sums.put(summary.*sum);
  for (const std::uint64_t count : summary.wins) sums.put(count);
  for (const std::uint64_t count : summary.causes) sums.put(count);

  Node node = Node::table();
  node.add("sums", sums.text);
  node.add("rounds", bars_text(lengths(), 0));
  if (!cause_names.empty()) {
    Node& names = node.add("cause_names", Node::table());
    for (const auto& [key, name] : cause_names) names.add(name, key);
  }
  if (!texts_.empty()) {
    Node& texts = node.add("texts", Node::table());
    for (const auto& [name, text] : texts_) texts.add(name, text);
  }
  Node& bars = node.add("bars", Node::table());
  for (const auto& [name, chart] : bars_) bars.add(name, bars_text(chart, all_examples));
  Node& sheets = node.add("sheets", Node::table());
  for (const auto& [name, sheet] : sheets_) {
    Node& rows = sheets.add(name, Node::list());
    for (const Spread& row : sheet.rows) rows.push(bars_text(row.bars(), 0));
  }
  return node;
}

Tally Tally::from_node(const Node& node) {
  Tally tally;
  NumberReader sums(node["sums"]);
  for (const auto sum : summary_sums) tally.summary.*sum = sums.take();
  for (std::uint64_t& count : tally.summary.wins) count = sums.take();
  while (sums.has_more()) tally.summary.causes.push_back(sums.take());

  Bars lengths;
  read_bars(node["rounds"], 0, lengths);
  for (const Bar& bar : lengths.all()) {
    tally.summary.rounds[static_cast<std::int32_t>(bar.key)] += bar.count;
  }
  for (const Member& name : node["cause_names"].members()) {
    tally.cause_names[name.value.integer()] = name.key;
  }
  for (const Member& text : node["texts"].members()) tally.texts_[text.key] = text.value.string();
  for (const Member& chart : node["bars"].members()) {
    read_bars(chart.value, all_examples, tally.bars(chart.key));
  }
  for (const Member& rows : node["sheets"].members()) {
    Sheet& sheet = tally.sheet(rows.key);
    for (const Node& row : rows.value.items()) read_bars(row, 0, sheet.rows.emplace_back());
  }
  return tally;
}

}  // namespace attrition::engine
