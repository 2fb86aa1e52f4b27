#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "loader/cards/ranks.hpp"
#include "loader/sections/play.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

/// Every card has room for each of them.
constexpr int max_card_values = 256;

constexpr Key lost_key =
    keys::flag.named("lost", "Lost", "It goes to `lost` after play.").by_default("false");
constexpr Key stays_key =
    keys::flag.named("stays", "Stays", "It goes to `active` after play.").by_default("false");

constexpr std::array mode_fields{
    keys::name,
    keys::card_text,
    keys::cost,
    keys::pay,
    keys::play_if,
    keys::target,
    keys::play_effect,
    keys::phase,
    lost_key,
    stays_key,
    keys::number().named("charges", "Charges",
                         "As for a card, but spent only by this mode's plays or, if it stays, by "
                         "rules while it does."),
    keys::rule_list.named("rules", "Rules", "They apply while this mode keeps a copy in play."),
};

constexpr std::array react_fields{
    keys::choice("playing taking")
        .named("on", "On",
               "`playing`: a card has been paid for, and has not resolved. `taking`: a hit is "
               "about to land.")
        .with(Key::required),
    keys::text.named("of", "Of",
                     "Whose plays it answers, or whom the hit is on, such as `enemies`. By "
                     "default, its holder."),
    keys::condition.named("if", "Condition",
                          "It can answer only while this holds. `card` is the card being played."),
    keys::flag.named("play", "Also a play", "It can be played in its holder's turn as well."),
};
constexpr Key mode_key = keys::table(mode_fields);

constexpr std::array card_karta_fields{
    keys::number()
        .named("shield", "Shield", "How much damage it stops before it is discarded.")
        .by_default("0"),
    keys::signed_number.named("strength", "Strength", "Added to strength while it is equipped.")
        .by_default("0"),
    keys::signed_number.named("spirit", "Spirit", "Added to spirit while it is equipped.")
        .by_default("0"),
    keys::signed_number.named("speed", "Speed", "Added to speed while it is equipped.")
        .by_default("0"),
};
constexpr Key card_value_key =
    keys::amount(-limits::stored).named("", "Value", "A number on the card.");
constexpr Key card_extra_key = keys::text.named("", "Cell", "What the card has in this column.");
constexpr Key simulated_key =
    keys::choice("full partial none")
        .named("simulated", "Simulated",
               "How much of its text the effect covers. Reports name the cards that fall short.");

constexpr std::array card_fields{
    keys::name,
    keys::card_text,
    keys::text.named("type", "Type line", "Printed under its name, such as `Creature · Rare`."),
    keys::text.named("flavor", "Flavour", "Printed in italics. It is no part of the rules."),
    keys::tags,
    keys::text.named("image", "Image", "The address of its picture."),
    keys::text.named("like", "Like",
                     "The id of a card whose keys it starts from, all but the `name`. Tables merge "
                     "key by key, and anything else is replaced."),
    keys::text.named(
        "ranks", "Ranks",
        "Such as `2..14`: makes the cards `ID_2` to `ID_14`, each with its `rank` "
        "value and the tag `ID`. `{rank}` in a `name`, `text` or `image` is filled in."),
    keys::cost,
    keys::pay,
    keys::play_if,
    keys::target,
    keys::play_effect,
    keys::phase,
    lost_key,
    stays_key,
    keys::flag.named("face_down", "Face down",
                     "Other sides see that it stays, and what was paid, but not which card it is "
                     "until one of its rules runs."),
    keys::table(react_fields)
        .named("react", "Reaction",
               "It is played in answer to something, and not in its holder's turn."),
    // KeyBook fills in its keys.
    keys::anything.named("unit", "Unit",
                         "Playing it brings an actor with these keys, and the card lies in "
                         "`active` while that lives."),
    keys::keyword_list,
    keys::auras,
    keys::by_id(card_value_key)
        .named(
            "values", "Values",
            "Numbers of your own, such as `{ power = 3 }`, read as `card.power`. One may be "
            "an expression without luck, read for the card's holder: `{ vp = \"owned / 10\" }`."),
    keys::number().named("charges", "Charges",
                         "A copy is lost after this many plays or, if it stays in play, after its "
                         "rules have run this often."),
    keys::rule_list.named(
        "rules", "Rules",
        "They apply for each copy in `active` or `equipped`, with its owner as `self`."),
    keys::by_id(mode_key, limits::modes_per_card)
        .named("modes", "Modes",
               "Other ways to play the card. A mode inherits nothing, and a card with modes and no "
               "`effect` has no plain play."),
    keys::table(card_karta_fields)
        .named("karta", "Karta",
               "Makes the card a Karta, which is equipped or sacrificed instead of played."),
    simulated_key,
    keys::ids.named("unread", "Not simulated",
                    "The parts of its text, and the cells, that people carry out by hand."),
    keys::by_name(card_extra_key)
        .named("extra", "Other columns",
               "Text by column name, kept from a card sheet for export. The game ignores it."),
};
constexpr Key card_key = keys::table(card_fields);
constexpr std::array cards_keys{
    keys::by_id(card_key, limits::card_kinds).named("cards", "Cards", "The kinds of card."),
};

void declare_cards(Loader& loader) {
  Names& names = loader.names;
  for (const auto& [id, node, place] : loader.tree["cards"].members()) {
    const auto number = static_cast<int>(loader.rules.cards.size());
    names.cards.emplace(id, number);
    names.join(names.card_groups, id, number);
    CardKind& card = loader.rules.cards.emplace_back();
    card.id = id;
    card.name = name_of(node, id);
    card.tags = strings_in(node["tags"]);
    for (const std::string& tag : card.tags) names.join(names.card_groups, tag, number);
    for (const Member& mode : node["modes"].members()) names.modes.emplace(mode.key, 0);
    for (const Member& value : node["values"].members()) {
      names.card_values.emplace(value.key, 0);
      loader.findings.require_within_limit(value.key_place, names.card_values.size(),
                                           max_card_values, "names of card values");
      if (value.key != "cost" && value.key != "charges") continue;
      loader.findings.error(
          value.key_place,
          in_quotes(value.key) + " is a key of the card itself, not one of its values");
    }
    if (const Node* karta = node.find("karta")) {
      card.karta = Karta{
          int_of((*karta)["shield"]),
          {int_of((*karta)["strength"]), int_of((*karta)["spirit"]), int_of((*karta)["speed"])}};
    }
  }
  for (auto& [name, number] : names.card_values) {
    number = static_cast<int>(loader.rules.card_values.size());
    loader.rules.card_values.push_back(name);
  }
}

/// A card that another is like has a purpose, even in no deck.
void use_model(Loader& loader, const std::string& id) {
  if (id.empty() || loader.names.use(loader.names.cards, id) >= 0) return;
  const std::vector<std::string_view> family = ids_in_family(loader.tree["cards"], id);
  if (!family.empty()) loader.names.use(loader.names.cards, family[0]);
}

void check_card_keys(Loader& loader, const Node& node, const CardKind& card) {
  const auto refuse_both = [&](const char* one, const char* other) {
    const auto has = [&](const char* key) {
      return node[key].boolean() || node[key].is(Node::Type::table);
    };
    if (!has(one) || !has(other)) return;
    loader.findings.error(node[other].place, "a card has " + in_quotes(one) + " or " +
                                                 in_quotes(other) + ", not both");
  };
  for (const char* other : {"unit", "react", "face_down"}) refuse_both("karta", other);
  refuse_both("unit", "face_down");
  if (card.is_unit() && node["stays"].boolean())
    loader.findings.error(node["stays"].place,
                          R"(a unit's card stays while the unit lives; leave out "stays")");
}

void read_card(Loader& loader, const Node& node, CardKind& card) {
  use_model(loader, node["like"].string());
  card.text = node["text"].string();
  card.image = node["image"].string();
  card.falls_short = node.find("simulated") != nullptr && node["simulated"].string() != "full";
  card.charges = int_of(node["charges"]);
  card.values.resize(loader.rules.card_values.size());
  for (const Member& value : node["values"].members()) {
    const int id = number_of(loader.names.card_values, value.key);
    card.values[id] = int_of(value.value);
    if (!value.value.is(Node::Type::string)) continue;
    const Formula formula = loader.compile.formula(value.value, id);
    if (formula.expr.is_constant()) {
      card.values[id] = formula.expr.constant;
    } else {
      card.formulas.push_back(formula);
    }
  }
  const Surroundings context{"a card",
                             Surroundings::card | Surroundings::this_copy | Surroundings::mode};
  const std::vector<Member>& modes = node["modes"].members();
  card.face_down = node["face_down"].boolean();
  check_card_keys(loader, node, card);
  const std::size_t statements = loader.rules.code.statements.size();
  Play plain = read_play(loader, node, context, card.unit);
  const bool has_plain =
      modes.empty() || node.find("effect") != nullptr || card.karta || plain.react;
  if (!has_plain) loader.rules.code.statements.resize(statements);
  if (has_plain) card.plays.push_back(std::move(plain));
  for (const auto& [id, mode, place] : modes) {
    Play& play = card.plays.emplace_back(read_play(loader, mode, context, card.unit));
    play.charges = int_of(mode["charges"]);
    play.mode = loader.names.word(id, place);
    play.name = name_of(mode, id);
  }
}

void read_card_kinds(Loader& loader) {
  auto card = loader.rules.cards.begin();
  for (const Member& entry : loader.tree["cards"].members())
    read_card(loader, entry.value, *card++);
}

}  // namespace

extern const Section cards_section{cards_keys, declare_cards, read_card_kinds};

}  // namespace attrition::engine
