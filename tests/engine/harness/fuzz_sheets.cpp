#include <zip.h>

#include <algorithm>
#include <array>

#include "document/english.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "harness/fuzz_checks.hpp"
#include "sheets/export.hpp"
#include "sheets/import.hpp"
#include "sheets/teaching.hpp"
#include "sheets/templates.hpp"
#include "support/claims.hpp"
#include "toml/toml.hpp"
#include "workbook.hpp"

namespace attrition::test {
namespace {

using engine::Node;
namespace sheet = engine::sheet;

void check_import(const std::vector<sheet::Tab>& tabs) {
  sheet::Import import;
  if (!is_accepted([&] { import = sheet::import_sheet(tabs); })) return;
  require(engine::read_json(write_json(summary_of(import)))["cards"].is(Node::Type::table),
          "its cards can be written");
  check_briefly(engine::load_ruleset(write_toml(import.ruleset)));
}

/// A Wolf, and a spell or a unit in turn for each text.
std::string sheet_with(const std::vector<std::string>& texts) {
  std::string csv = "Name,Type,Count,Cost,Attack,Health,Text\nWolf,Beast,1,0,1,1,\n";
  for (std::size_t index = 0; index < texts.size(); ++index) {
    csv += engine::fill_in(index % 2 == 0 ? "Card {},Spell,2,0,,,\"" : "Card {},Beast,2,0,1,2,\"",
                           {index});
    for (const char letter : texts[index]) csv.append(letter == '"' ? 2 : 1, letter);
    csv += "\"\n";
  }
  return csv;
}

/// A zip of a workbook's files, which form feeds divide.
std::string zipped(std::string_view input) {
  constexpr std::array names{"xl/workbook.xml",
                             "xl/_rels/workbook.xml.rels",
                             "xl/sharedStrings.xml",
                             "xl/styles.xml",
                             "xl/1.xml",
                             "xl/2.xml"};
  zip_source_t* const buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_t* const archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
  zip_source_keep(buffer);
  for (const char* name : names) {
    const std::string_view part = input.substr(0, input.find('\f'));
    zip_file_add(archive, name, zip_source_buffer(archive, part.data(), part.size(), 0), 0);
    input.remove_prefix(std::min(part.size() + 1, input.size()));
  }
  zip_close(archive);
  zip_stat_t stat;
  zip_source_stat(buffer, &stat);
  std::string bytes(stat.size, '\0');
  zip_source_open(buffer);
  zip_source_read(buffer, bytes.data(), bytes.size());
  zip_source_close(buffer);
  zip_source_free(buffer);
  return bytes;
}

}  // namespace

void fuzz_sheet(std::string_view input) { check_import({{"", std::string(input)}}); }

/// The first byte picks the kind of game. A line with " = " is one of its `[phrases]`, and any
/// other is the text of a card.
void fuzz_text(std::string_view input) {
  constexpr std::array kinds{"coop", "sandbox", "duel", "creatures", "deckbuilder"};
  constexpr const char* lone_actor = "sides=[{id='red',actors=['ada']}]\nactors.ada={}\n";
  if (input.empty()) return;
  std::string phrases;
  std::vector<std::string> texts;
  for (const std::string& line : split(input.substr(1), '\n')) {
    if (line.find(" = ") == std::string::npos) {
      texts.push_back(line);
    } else if (
        is_accepted([&] {
          engine::load_ruleset(engine::fill_in("{}[phrases]\n{}{}", {lone_actor, phrases, line}));
        })) {
      phrases += line + '\n';
    }
  }
  const Node game =
      sheet::game_template(kinds[static_cast<unsigned char>(input[0]) % kinds.size()], true);
  std::shared_ptr<const engine::LoadedRuleset> taught;
  if (!is_accepted(
          [&] { taught = engine::load_ruleset(write_toml(game) + "[phrases]\n" + phrases); }))
    return;

  sheet::Import import;
  try {
    import = sheet::import_sheet(sheet_with(texts), {.into = taught.get()});
  } catch (const Error& error) {
    const auto is_plain = [](char letter) {
      return letter == '\n' || (letter >= ' ' && letter <= '~');
    };
    require(!std::all_of(input.begin(), input.end(), is_plain) || texts.size() > 100,
            std::string("text that is not understood is marked, and not refused: ") + error.what());
    return;
  }
  const auto imported = engine::load_ruleset(write_toml(import.ruleset));
  check_briefly(imported);
  const Node changed = sheet::reread_cards(*imported, nullptr, nullptr)["cards"];
  require(changed.members().empty(), "a second reading changes nothing: " + write_json(changed));
  const Node again =
      sheet::import_sheet(sheet::export_sheet(*imported), {.into = imported.get()}).cards;
  for (const engine::Member& card : import.cards.members()) {
    for (const char* key : {"effect", "rules", "simulated"}) {
      require(write_json(again[card.key][key]) == write_json(card.value[key]),
              "an exported card comes back the same: " + write_json(card.value) +
                  write_json(again[card.key]));
    }
  }
}

/// A zip; or else the files for one, since few changes to a zip get past its checksums.
void fuzz_workbook(std::string_view input) {
  const std::string bytes = engine::cli::is_zip(input) ? std::string(input) : zipped(input);
  std::vector<sheet::Tab> tabs;
  if (is_accepted([&] { tabs = engine::cli::tabs_in_workbook(bytes, "cards.xlsx"); }))
    check_import(tabs);
}

}  // namespace attrition::test
