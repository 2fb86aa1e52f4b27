#include "document/utf8.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr Key param_number_key = keys::number(-limits::result, limits::result);
constexpr std::array param_forms{param_number_key, keys::list_of(param_number_key, 1, 10'000)};
constexpr Key param_key = keys::any_of(param_forms)
                              .named("", "Param", "A number that this ruleset's effects use.")
                              .with(Key::main);
constexpr std::array params_keys{
    keys::by_id(param_key, 10'000)
        .named("params", "Params", "Named numbers, or lists of them, for use in any expression."),
};

void declare_params(Loader& loader) {
  std::vector<List>& lists = loader.rules.code.lists;
  for (const auto& [id, value, place] : loader.tree["params"].members()) {
    if (is_reserved(id)) {
      loader.findings.error(
          place, in_quotes(id) + " is a word of the language; give the param another id");
    } else if (value.is(Node::Type::list)) {
      loader.names.list_params.emplace(id, static_cast<int>(lists.size()));
      lists.emplace_back().name = id;
      for (const Node& item : value.items()) lists.back().items.push_back(int_of(item));
    } else {
      loader.names.params.emplace(id, int_of(value));
    }
  }
}

}  // namespace

extern const Section params_section{params_keys, declare_params, nullptr};

}  // namespace attrition::engine
