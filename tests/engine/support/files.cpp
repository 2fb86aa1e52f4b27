#include "support/files.hpp"

#include <fstream>
#include <iterator>
#include <stdexcept>

#include "attrition/attrition.hpp"

namespace attrition::test {

std::string file_text(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string ruleset_text(std::string_view name) {
  const std::string path = ATTRITION_SOURCE_DIR "/tests/rulesets/" + std::string(name) + ".toml";
  return std::ifstream(path) ? file_text(path) : show(name);
}

}  // namespace attrition::test
