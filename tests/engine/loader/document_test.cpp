#include "document/document.hpp"

#include "loader/loading.hpp"
#include "toml/toml.hpp"

namespace attrition::engine::loading {
namespace {

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xff);
    bytes += static_cast<char>(big_endian ? unit & 0xff : unit >> 8);
  }
  return bytes;
}

std::string refusal(const std::string& text) {
  const std::vector<Diagnostic> found = errors_of(text);
  return found.size() == 1 ? to_string(found[0]) : std::to_string(found.size()) + " errors";
}

TEST(Document, FilesAsPeopleSaveThemBecomePlainText) {
  EXPECT_EQ(plain_text("\xef\xbb\xbfx = 1\r\ny = 2\rz"), "x = 1\ny = 2\nz");
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(plain_text(utf16(u"\ufeffn = 'é𝄞'\r\n", big_endian)), "n = 'é𝄞'\n");
    EXPECT_EQ(plain_text(utf16(u"n = 1", big_endian)), "n = 1");
  }
}

TEST(Document, BadCharactersAreNamed) {
  EXPECT_THAT(refusal("\nname = \"\xc9p\xe9\""), AllOf(HasSubstr(":2:9:"), HasSubstr("UTF-8")));
  EXPECT_THAT(refusal("name = “Duel”"), AllOf(HasSubstr(":1:8:"), HasSubstr("curly")));
  EXPECT_THAT(refusal("{“name”: 1}"), AllOf(HasSubstr(":1:2:"), HasSubstr("curly")));
  EXPECT_THAT(refusal("name =\u00a0'x'"), HasSubstr("no-break space"));
  EXPECT_THAT(refusal("name = Duel"), HasSubstr("in quotes"));
}

TEST(Document, AccentsAreReadInKeysAndAfterALineEndingBackslash) {
  EXPECT_EQ(read_document("\"é\" = \"\"\"\\\n  Épée\"\"\"")["é"].string(), "Épée");
}

TEST(Document, TomlOneOneIsRead) {
  const Node tree = read_toml("a = {\n  b = \"\\e\\x41\\xe9\",  # }\n  0x1p4 = +1,\n}");
  EXPECT_EQ(write_json(tree), R"({"a":{"b":"\u001bAé","0x1p4":1}})");
  EXPECT_EQ(tree["a"].members()[1].key_place.line, 3U);
}

TEST(Document, WhatOnlyItsDraftsHadIsRefused) {
  EXPECT_THAT(refusal("cards.jab+ = {}"), HasSubstr(":1:10: invalid TOML"));
  EXPECT_THAT(refusal("cards.épée = {}"), HasSubstr(":1:7:"));
  for (const char* text : {"a = 0x1p4", "a = [{}, -0X1.8P1]", "a = { b = [\n0x1p4] }"})
    EXPECT_THAT(refusal(text), HasSubstr("in decimal")) << text;
}

TEST(Document, AnUnclosedBraceIsRefusedWhereItOpens) {
  for (const char* rest : {"\n\n# }\n[c]", "\nc = {}", ",\nc = '}'\nd = 1", "\n"}) {
    EXPECT_THAT(refusal(std::string("z = {}\na = { b = 1") + rest),
                HasSubstr(":2:5: invalid TOML: this { has no closing }"));
  }
  EXPECT_THAT(refusal("a = {\n  b = { c = 1\n  d = 2,\n}"), HasSubstr(":2:7:"));
  EXPECT_THAT(refusal("a = {\n  b = 1\n  c = 2\n}"),
              HasSubstr(":3:3: invalid TOML: expected comma"));
}

TEST(Document, JsonKeysAndValuesHavePlaces) {
  const Node tree = read_json("{\"é\\\"\": [1, -2.5e3,\n  true], \"b\": null}");
  const Member& second = tree.members()[1];
  EXPECT_EQ(tree.members()[0].value.items()[1].place.column, 13U);
  EXPECT_EQ(second.key_place.line, 2U);
  EXPECT_EQ(second.key_place.column, 10U);
  EXPECT_EQ(second.value.place.column, 15U);
}

TEST(Document, BadJsonIsRefusedAtItsPlace) {
  EXPECT_THAT(refusal("{\"a\": 1,\n \"a\": 2}"),
              HasSubstr(":2:2: invalid JSON: duplicate key \"a\""));
  EXPECT_THAT(refusal("{\"a\": [1,]}"), HasSubstr(":1:10: invalid JSON"));
  EXPECT_THAT(refusal("{\"a\": "), HasSubstr("end of input"));
}

TEST(Document, ACommentInJsonIsCalledOne) {
  for (const char* text : {"// Mine\n{}", "/* a\n b */ {}", "# a\n\n// b\n{}", "{\"a\": 1 // b\n}"})
    EXPECT_THAT(messages(errors_of(text)), ElementsAre(HasSubstr("cannot hold comments"))) << text;
  EXPECT_THAT(errors_of("# {\n" + table), IsEmpty());
}

TEST(Document, ANullIsWarnedOfAndAWholeDecimalIsTaken) {
  const auto loaded = load_ruleset(R"({"sides": [{"id": "red", "actors": ["ada"]}],
    "actors": {"ada": {"hp": null, "armor": 20.0, "cards": {"y": 2.0}}},
    "cards": {"x": {"effect": "heal 1"}, "y": {"like": "x", "effect": null}}})");
  EXPECT_THAT(messages(loaded->warnings),
              ElementsAre(HasSubstr(R"("hp" is null)"), HasSubstr(R"("effect" is null)")));
  EXPECT_EQ(loaded->warnings[0].line, 2);
  EXPECT_EQ(loaded->rules.actors[0].armor, 20);
  EXPECT_EQ(loaded->resolved["cards"]["y"]["effect"].string(), "heal 1");
  EXPECT_EQ(load({"actors.bo.hp=2e1"})->rules.actors[1].hp, 20);
  for (const std::string number : {"20.5", "nan", "inf", "1e300"})
    expect_one_error_each({{{"actors.bo.hp=" + number}, "must be a whole number"}});
}

TEST(Document, JsonIsWrittenCompactOrIndented) {
  const Node tree = read_json(R"({"a":[1,0.1,1e+30],"b":[{"c":"\u001b\n\"é"}],"d":{},"e":[]})");
  EXPECT_EQ(write_json(tree), R"({"a":[1,0.1,1e+30],"b":[{"c":"\u001b\n\"é"}],"d":{},"e":[]})");
  EXPECT_EQ(write_json(tree, JsonStyle::indented), R"({
  "a": [1, 0.1, 1e+30],
  "b": [
    {
      "c": "\u001b\n\"é"
    }
  ],
  "d": {},
  "e": []
})");
  EXPECT_EQ(write_json(1.0 / 3), "0.3333333333333333");
  EXPECT_EQ(write_json("a\xff"), "\"a\ufffd\"");
}

TEST(Document, TomlIsRewrittenWithEachCommentAboveItsKey) {
  const std::string toml = R"(# The title.
name = "# 1"  # Its number.
cards.jab = { cost = 1 }  # Cheap.
tags = [
  "a",  # The first.
]
# A rule.
[[rules]]
do = '''say "#"'''
# The end.)";
  EXPECT_EQ(write_toml(read_toml(toml), comments_in(toml)), R"(# The title.
# Its number.
name = "# 1"
# The first.
tags = ["a"]

# Cheap.
[cards.jab]
cost = 1

# A rule.
[[rules]]
do = "say \"#\""
# The end.
)");
}

TEST(Document, DeepNestingIsRefused) {
  for (const std::string& text :
       {"a = " + repeated("[", 50'000), "a = " + repeated("{a=", 50'000),
        repeated("a.", 50'000) + "a = 1", "[" + repeated("a.", 50'000) + "a]",
        "[" + repeated("a.", 20) + "a]\n" + repeated("a.", 20) + "a = 1",
        "{\"a\":" + repeated("[", 50'000)}) {
    EXPECT_THAT(refusal(text), HasSubstr("the limit is 32"));
    EXPECT_LT(refusal(text).size(), 400U);
  }
}

TEST(Document, EndlessHeadersAreRefusedEvenWhenIndented) {
  EXPECT_THAT(refusal(repeated(" [[a]]\n", 40'001)), HasSubstr("40,000"));
}

TEST(Document, TwoMegabytesLoadAndOneByteMoreDoesNot) {
  const std::string full = table + std::string(limits::source_bytes - table.size(), '#');
  EXPECT_THAT(errors_of(full), IsEmpty());
  EXPECT_THAT(refusal(full + '#'), HasSubstr("2 MB"));
}

}  // namespace
}  // namespace attrition::engine::loading
