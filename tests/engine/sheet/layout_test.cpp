#include "document/utf8.hpp"
#include "sheet/importing.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view plain_sheet =
    "Name,Copies,Cost,Effect,Lost\n"
    "Guard,4,1,armor += 4,no\n"
    "Épée Storm,1,4,damage 6 to enemies,yes\n"
    "Second Wind,2,2,heal 3; draw 1,no\n"
    "Strike,5,1,damage 3,no\n";

void expect_the_deck(std::string_view bytes) {
  SCOPED_TRACE(printable(bytes, 60));
  const Import import = imported(bytes);
  EXPECT_EQ(write_json(import.deck), R"({"guard":4,"epee_storm":1,"second_wind":2,"strike":5})");
  EXPECT_EQ(write_json(import.coverage), R"({"full":4,"partial":0,"none":0})");
  const Node& storm = import.cards["epee_storm"];
  EXPECT_EQ(storm["name"].string(), "Épée Storm");
  EXPECT_EQ(storm["cost"].integer(), 4);
  EXPECT_EQ(storm["effect"].string(), "damage 6 to enemies");
  EXPECT_TRUE(storm["lost"].boolean());
  EXPECT_FALSE(import.cards["strike"]["lost"].boolean());
  EXPECT_EQ(import.cards["second_wind"]["effect"].string(), "heal 3; draw 1");
}

std::string swapped(std::string_view text, std::string_view from, std::string_view to) {
  std::string result(text);
  for (auto at = result.find(from); at != std::string::npos; at = result.find(from, at + to.size()))
    result.replace(at, from.size(), to);
  return result;
}

std::string in_windows_1252() { return swapped(swapped(plain_sheet, "É", "\xc9"), "é", "\xe9"); }

TEST(SheetLayout, ReadsEveryEncodingAndLineEnd) {
  std::string little;
  std::string big;
  for (const char byte : in_windows_1252()) {
    little += {byte, '\0'};
    big += {'\0', byte};
  }
  for (const std::string& bytes :
       {std::string(plain_sheet), "\xef\xbb\xbf" + swapped(plain_sheet, "\n", "\r\n"),
        swapped(plain_sheet, "\n", "\r"), in_windows_1252(), "\xff\xfe" + little, little,
        "\xfe\xff" + big, swapped(swapped(plain_sheet, "É", "E\u0301"), "é", "e\u0301"),
        swapped(plain_sheet, " ", "\u00a0")}) {
    expect_the_deck(bytes);
  }
}

TEST(SheetLayout, FindsTheSeparator) {
  const std::string quoted = swapped(plain_sheet, "heal 3; draw 1", "\"heal 3\n  draw 1\"");
  for (const char* separator : {",", ", ", "\t", ";", " | "}) {
    expect_the_deck(swapped(quoted, ",", separator));
  }
  expect_the_deck("sep=~\n" + swapped(plain_sheet, ",", "~"));
  expect_the_deck("```csv\n" + swapped(plain_sheet, "\n", ",\n") + ",,,,,\n```\n");
}

TEST(SheetLayout, KnowsColumnsByTheirCommonNames) {
  const std::string body(plain_sheet.substr(plain_sheet.find('\n')));
  for (const char* header : {"CARD NAME,Qty.,Mana Cost,Rules Text,Exhaust?",
                             "title,# of copies,Cost (energy),description,lost",
                             "Card,card_count,Energy,Ability,Loss"}) {
    expect_the_deck(header + body);
  }
}

TEST(SheetLayout, SkipsAndListsWhatIsNotACard) {
  const std::string sheet = swapped(plain_sheet, "Strike", "Blades,,,,FALSE\nRust,0,1,,\nStrike");
  const std::string titled = "My deck, again\n,,\n" + sheet + "Name,Copies,Cost,Effect,Lost\n" +
                             "Deck total,12,8,,\n,12,,,\n";
  expect_the_deck(titled);
  const Import import = imported(titled);
  EXPECT_EQ(import.cards["rust"]["simulated"].string(), "none");
  std::string listed;
  for (const Node& row : import.skipped.items()) {
    listed += std::to_string(row["line"].integer()) + ' ' + row["reason"].string() + ';';
  }
  EXPECT_EQ(listed, "1 title;7 section;10 header;11 total;12 no name;");
  EXPECT_EQ(write_json(imported("name,count,cost,art\nBlades,,,done\nJab,,1,").deck),
            R"({"jab":1})");
  EXPECT_EQ(write_json(imported("name,cost,text\nTotal Eclipse,3,\nTotal,1,Heal 1.").deck),
            R"({"total_eclipse":1,"total":1})");
}

TEST(SheetLayout, TellsASectionWithItsCountFromACardWithNoText) {
  const Import import = imported(
      "name,count,cost,text\nBlades,5,,\nJab,2,1,Heal 1.\nCut,3,1,Heal 2.\n"
      "Rust,2,,\nNick,2,1,Heal 3.\n");
  EXPECT_EQ(write_json(import.deck), R"({"jab":2,"cut":3,"rust":2,"nick":2})");
}

TEST(SheetLayout, ReadsNumbersAsSpreadsheetsWriteThem) {
  for (const std::string cell : {"5", "5.0", "5,00", "5E+00", "0.5e1", "x5", "5×", "５", " 5 "}) {
    EXPECT_EQ(imported("name;count\nJab;" + cell).deck["jab"].integer(), 5) << cell;
  }
}

TEST(SheetLayout, ACellThatCannotBeReadMarksItsCard) {
  const auto expect_marked = [](const std::string& field, const std::string& cell) {
    const Import import = imported("name;text;" + field + "\nJab;Heal 1.;" + cell);
    EXPECT_EQ(import.cards["jab"]["simulated"].string(), "partial") << cell;
    EXPECT_EQ(write_json(import.cards["jab"]["unread"]), "[\"" + field + ": " + cell + "\"]");
    EXPECT_THAT(warnings_of(import), HasSubstr("line 2 has \"" + cell));
  };
  for (const char* cell : {"-1", "2.5", "1.000", "about 5", "#REF!", "NaN"})
    expect_marked("count", cell);
  for (const char* cell : {"2R", "1/2", "2X", "X+1", "?", "TRUE", "n/a", "-1"})
    expect_marked("cost", cell);
  expect_marked("lost", "maybe");
}

TEST(SheetLayout, RefusesMoreCopiesThanTheLimit) {
  for (const std::string cell : {"501", "1e99"})
    EXPECT_THAT(refusal_of("name,count\nJab," + cell), HasSubstr("0 to 500")) << cell;
}

TEST(SheetLayout, MakesIdsFromNames) {
  const Import import = imported("name\nJab\nJAB\nJab+\nŁódź's Größe\n7 Seas\nУдар\n");
  EXPECT_THAT(write_json(import.deck),
              testing::MatchesRegex(R"(."jab":1,"jab_2":1,"jab_plus":1,"lodzs_grosse":1,)"
                                    R"("card_7_seas":1,"card_[0-9]+":1.)"));
  EXPECT_THAT(warnings_of(import), HasSubstr("kept apart as jab_2"));
  EXPECT_EQ(write_json(imported("name\n<b>Jab</b>").deck), R"({"jab":1})");
  EXPECT_EQ(write_json(imported("id,name\nj,Jab").deck), R"({"j":1})");
  EXPECT_EQ(write_json(imported("id,name\n#1,Jab").deck), R"({"jab":1})");
}

TEST(SheetLayout, DoesNotTakeSerialNumbersForCounts) {
  EXPECT_EQ(write_json(imported("#,name\n1,A\n2,B\n3,C").deck), R"({"a":1,"b":1,"c":1})");
  EXPECT_EQ(write_json(imported("#,name\n3,A\n2,B\n3,C").deck), R"({"a":3,"b":2,"c":3})");
  EXPECT_THAT(warnings_of(imported("num,name\n1,A\n2,B\n3,C")),
              HasSubstr("serial numbers; if it is, say so with --column count="));
}

TEST(SheetLayout, AsksWhichOfTwoColumnsIsMeant) {
  constexpr std::string_view sheet = "name,num,copies\nJab,7,3\n";
  EXPECT_THAT(refusal_of(sheet), HasSubstr("--column count=num or --column count=copies"));
  EXPECT_EQ(mapping_of({{"", std::string(sheet)}})["columns"].items()[2]["field"].string(),
            "count");
  const Import import = imported(sheet, {"count=Copies"});
  EXPECT_EQ(import.deck["jab"].integer(), 3);
  EXPECT_EQ(import.cards["jab"]["extra"]["num"].string(), "7");
  EXPECT_EQ(imported(sheet, {"count=2"}).deck["jab"].integer(), 7);
  EXPECT_EQ(imported(sheet, {"count="}).deck["jab"].integer(), 1);
  EXPECT_THAT(refusal_of(sheet, {"count=many"}), HasSubstr("there is no column \"many\""));
  EXPECT_EQ(imported("Имя;Сколько\nJab;2", {"name=Имя", "count=2"}).deck["jab"].integer(), 2);
}

TEST(SheetLayout, NeverShiftsColumns) {
  EXPECT_THAT(warnings_of(imported("name,text,\nHook,Heal 1, if hurt.\n")),
              HasSubstr("\"if hurt.\" is in a column with no header"));
  EXPECT_THAT(refusal_of("name,text,count\nJab,Heal 1.,2\nHook,Heal 1, then draw 1.,7\n"),
              HasSubstr("line 3 has an extra cell, \"7\""));
  EXPECT_THAT(refusal_of("name,text,art\nJab,Heal 1.,\nHook,Heal 1, then draw 1.,\n"),
              HasSubstr("line 3 has an extra cell"));
  EXPECT_THAT(refusal_of("name,text\nJab,\"Heal 1.\nHook,Draw 1.\n"),
              HasSubstr("the quote on line 2 is never closed"));
  EXPECT_THAT(refusal_of("name,count,cost\nJab,1,2\nname,cost,count\nHook,2,1\n"),
              HasSubstr("line 3 starts a second table"));
}

TEST(SheetLayout, ATrailingSeparatorShiftsNothing) {
  EXPECT_EQ(write_json(imported("name,cost,text\nJab,1,Heal 1.,\nHook,1,Heal 2.\n").deck),
            R"({"jab":1,"hook":1})");
}

TEST(SheetLayout, OneShiftedRowAmongManyIsLeftOutAndNamed) {
  std::string sheet = "name,text,count\nHook,Heal 1, then draw 1.,7\n";
  for (int card = 0; card < 12; ++card) sheet += "Jab " + std::to_string(card) + ",Heal 1.,2\n";
  const Import import = imported(sheet);
  EXPECT_EQ(import.cards.members().size(), 12);
  EXPECT_THAT(warnings_of(import), HasSubstr("line 2 has an extra cell"));
  EXPECT_EQ(import.skipped.items()[0]["reason"].string(), "extra cell");
}

TEST(SheetLayout, ReadsASheetWithNoHeader) {
  constexpr std::string_view sheet =
      "Spark;2;1;Deal 2 damage.\nMend;3;1;Heal 1, then draw 1.\nPeek;1;2;Draw a card.\n";
  EXPECT_EQ(imported(sheet).cards["spark"]["effect"].string(), "damage 2");
  const Import told = imported(sheet, {"name=1", "count=2", "cost=3", "text=4"});
  EXPECT_EQ(write_json(told.deck), R"({"spark":2,"mend":3,"peek":1})");
  EXPECT_EQ(told.coverage["full"].integer(), 3);
}

TEST(SheetLayout, ACardWithNoNameIsKept) {
  const Import import = imported("name,text\n,Heal 1.\n");
  EXPECT_EQ(import.cards["unnamed"]["effect"].string(), "heal 1");
  EXPECT_THAT(warnings_of(import), HasSubstr("line 2 has no name"));
}

TEST(SheetLayout, NamesWhatItCannotRead) {
  EXPECT_THAT(refusal_of(""), HasSubstr("empty"));
  EXPECT_THAT(refusal_of("name,count\n"), HasSubstr("no cards"));
  EXPECT_THAT(refusal_of("Jab\nHook\n"), HasSubstr("add a header row"));
  for (const char* other :
       {"cards:\n  - name: Jab\n    cost: 1\n", "[{\"name\": \"Jab\", \"cost\": 1}]",
        "<!DOCTYPE html>\n<p>Name, cost</p>"}) {
    EXPECT_THAT(refusal_of(other), HasSubstr("this is not a sheet"));
  }
  EXPECT_THAT(refusal_of("PK\x03\x04name"), HasSubstr("workbook"));
  EXPECT_THAT(refusal_of("name\n\xd3\xe4\xe0\xf0\n"), HasSubstr("save the sheet as CSV in UTF-8"));
  EXPECT_THAT(refusal_of("name\nÉpée\nCaf\xe9\n"), HasSubstr("two encodings"));
}

TEST(SheetLayout, WorksUpToItsLimitsAndNoFurther) {
  std::string sheet = "name,count,cost\n";
  for (int card = 0; card < limits::card_kinds; ++card)
    sheet += "Jab,0," + std::to_string(card) + '\n';
  EXPECT_EQ(imported(sheet).cards.members().back().key, "jab_2000");
  EXPECT_THAT(refusal_of(sheet + "Hook,0,1\n"), HasSubstr("the limit is 2,000"));
  EXPECT_THAT(refusal_of(std::string(limits::source_bytes + 1, 'a')), HasSubstr("2 MB"));
  EXPECT_THAT(refusal_of("name" + std::string(100, ',') + "a"), HasSubstr("too many columns"));
  EXPECT_LT(refusal_of("name\n" + std::string(40'000, 'a')).size(), 300);
}

}  // namespace
}  // namespace attrition::engine::sheet
