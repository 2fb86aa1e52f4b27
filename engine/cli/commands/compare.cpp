#include "commands.hpp"
#include "document/strings.hpp"
#include "lab_options.hpp"

namespace attrition::engine::cli {
namespace {

/// `doom`, `doom+threat` or `fatigue.step=2`.
Node rival_named(const std::string& text) {
  Node changes = Node::list();
  const bool is_override = text.find('=') != std::string::npos;
  if (is_override) {
    changes.push(text);
  } else {
    for (const std::string_view variant : split_at('+', text)) changes.push(variant);
  }
  return Node::table({{is_override ? "set" : "variants", changes}});
}

void run_compare(const Arguments& arguments) {
  Node options = chosen_options(arguments);
  if (arguments.has("NEW")) {
    if (arguments.has("--try") || arguments.has("--against"))
      throw UsageError("--try and --against do not go with a second ruleset");
    ask(arguments, "compare", options);
    return;
  }
  if (arguments.has("--against")) options.add("baseline", rival_named(arguments.text("--against")));
  Node& rivals = options.add("rivals", Node::list());
  for (const char* flag : {"--variant", "--try"}) {
    for (const std::string& text : arguments.all(flag)) rivals.push(rival_named(text));
  }
  // Each --variant is a rival here, so none is merged into the base rules.
  Arguments for_all = arguments;
  for_all.values.erase("--variant");
  ask(for_all, "compare", options);
}

}  // namespace

Command compare_command() {
  return {"compare",
          "Play each --variant (default: all) on the same seeds, and give the differences",
          with_run_options(
              {{"NEW", "", "A later version of the ruleset, to compare in place of variants",
                Option::Count::optional},
               measure_option,
               {"--try", "PATH=VALUE", "Compare this change too; repeatable", Option::Count::many},
               {"--against", "NAME", "Measure from this variant or change, not the base rules"}},
              "How many for each (default 1000)"),
          run_compare};
}

}  // namespace attrition::engine::cli
