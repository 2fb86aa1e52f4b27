#include "lab/questions/grid.hpp"

#include "document/english.hpp"
#include "document/json.hpp"

namespace attrition::engine {
namespace {

/// Numbers, strings and lists of them are written alike in JSON and TOML.
std::vector<std::string> assignments(const Node& values, const char* sign) {
  std::vector<std::string> lines;
  for (const Member& member : values.members()) {
    lines.push_back(member.key + sign + write_json(member.value));
  }
  return lines;
}

}  // namespace

std::uint64_t Grid::size() const {
  std::uint64_t points = 1;
  for (const Axis& axis : axes) points *= axis.values.size();
  return points;
}

std::vector<std::size_t> Grid::places(std::uint64_t point) const {
  std::vector<std::size_t> found(axes.size());
  for (std::size_t axis = axes.size(); axis-- > 0; point /= axes[axis].values.size()) {
    found[axis] = point % axes[axis].values.size();
  }
  return found;
}

Node Grid::values(std::uint64_t point) const {
  const std::vector<std::size_t> at = places(point);
  Node node = Node::table();
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    node.add(axes[axis].path, axes[axis].values[at[axis]]);
  }
  return node;
}

Change Grid::change(std::uint64_t point) const { return {{}, assignments(values(point), "=")}; }

std::string Grid::text(std::uint64_t point) const {
  return series(assignments(values(point), " = "));
}

}  // namespace attrition::engine
