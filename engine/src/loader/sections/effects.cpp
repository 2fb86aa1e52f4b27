
#include "document/algorithms.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "loader/sections/loader.hpp"

namespace attrition::engine {
namespace {

constexpr std::array effect_fields{
    keys::list_of(keys::id, 0, 16)
        .named("takes", "Takes", "Names for the numbers that a call gives it, in order."),
    keys::effect.named("do", "Effect", "What it does.").with(Key::required),
    keys::text.named("text", "Text",
                     "What a call reads as in generated text, with `{n}` for the number `n`. "
                     "Without it, text is generated from the effect."),
};
constexpr Key effect_key = keys::table(effect_fields);
constexpr std::array effects_keys{
    keys::by_id(effect_key, limits::named_effects)
        .named("effects", "Named effects",
               "Effects that are written once and called by their id, as in `burn(2)`."),
};

std::vector<std::string> read_takes(const Node& takes, Findings& findings) {
  std::vector<std::string> names;
  for (const Node& item : takes.items()) {
    const std::string& name = item.string();
    if (is_reserved(name)) {
      findings.error(item.place,
                     in_quotes(name) + " is a word of the language; choose another name");
    } else if (contains(names, name)) {
      findings.error(item.place, in_quotes(name) + " is listed twice");
    }
    names.push_back(name);
  }
  return names;
}

void check_holes(const Node& written, const NamedEffect& named, Findings& findings) {
  const std::string& text = named.text;
  for (std::size_t open = text.find('{'); open != std::string::npos && findings.takes_warnings();
       open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{}", open + 1);
    if (close == std::string::npos || text[close] == '{') continue;
    const std::string name = text.substr(open + 1, close - open - 1);
    if (contains(named.takes, lower_case(name))) continue;
    findings.warn(findings.place_in(written, open),
                  in_quotes('{' + name + '}') +
                      R"( is shown as it is written: only a name from "takes" is filled in)");
  }
}

void declare_effects(Loader& loader) {
  if (loader.tree["mechanics"].find("effects") != nullptr) return;
  std::vector<NamedEffect>& all = loader.rules.code.named_effects;
  for (const auto& [id, node, place] : loader.tree["effects"].members()) {
    if (is_reserved_statement(id)) {
      loader.findings.error(
          place, in_quotes(id) + " is a statement of the language; give the effect another id");
      continue;
    }
    loader.names.effects.emplace(id, static_cast<int>(all.size()));
    all.push_back({id, read_takes(node["takes"], loader.findings), node["text"].string()});
    check_holes(node["text"], all.back(), loader.findings);
    loader.compile.bodies.push_back({&node["do"]});
  }
}

}  // namespace

extern const Section effects_section{effects_keys, declare_effects, nullptr};

}  // namespace attrition::engine
