#include <array>

#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

// A designer's own tests. They play no part in a game; lab/questions/designer_tests.cpp runs them.

namespace attrition::engine {
namespace {

constexpr Key test_lines = keys::list_of(keys::text, 0, 10'000);
constexpr Key test_conditions = keys::list_of(keys::text, 1, 200);
constexpr std::array test_changes{keys::by_name(keys::anything), test_lines};
constexpr std::array test_seeds{keys::number(0, limits::result), keys::text};
constexpr std::array test_fields{
    keys::text.named("name", "Name", "What a report calls it."),
    keys::any_of(test_changes)
        .named("set", "Changes",
               "Keys to change for this test: a table, or a list of `PATH=VALUE`."),
    keys::any_of(test_seeds)
        .named("seed", "Seed", "1 if it is left out. A large one goes in quotes."),
    test_lines.named("script", "Actions", "What is played, in order."),
    test_conditions
        .named("expect", "Expect", "Conditions that must then hold, such as `bo.hp == 27`.")
        .with(Key::required),
};
constexpr Key test_key = keys::table(test_fields);
constexpr std::array tests_keys{
    keys::list_of(test_key, 0, 500)
        .named("tests", "Tests",
               "Short games with what should come of them, for `attrition test`."),
};

}  // namespace

extern const Section tests_section{tests_keys};

}  // namespace attrition::engine
