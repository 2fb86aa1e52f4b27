#include "stall/remedies.hpp"

#include <algorithm>

#include "attrition/error.hpp"
#include "document/json.hpp"
#include "loader/catalog.hpp"

namespace attrition::engine {
namespace {

/// The least number from `least` to `most` that passes, if all above it do; or else `most`.
template <class Test>
std::int32_t least_that(std::int32_t least, std::int32_t most, Test passes) {
  // The answer is nearly always small.
  for (std::int32_t stride = 1; least < most; stride *= 2) {
    const std::int32_t tried = std::min(least + stride - 1, (least + most) / 2);
    passes(tried) ? most = tried : least = tried + 1;
  }
  return most;
}

class RemedyFinder {
 public:
  RemedyFinder(const LoadedRuleset& ruleset, std::int32_t usual_rounds, proof::Effort effort)
      : ruleset_(ruleset),
        usual_rounds_(usual_rounds),
        effort_(effort),
        effort_to_load_(100'000 + 10 * write_json(ruleset.resolved).size()) {}

  std::vector<Remedy> find() {
    // The limit on rounds is tried first, since where it fails nothing else can help.
    Remedy limit{"A limit on rounds", Node::table({{"end.rounds", usual_rounds_}})};
    if (!cures(limit)) return {};
    if (Remedy flat = fatigue(0); keep(fatigue(1)) && cures(flat)) found_.back() = std::move(flat);
    keep({"Losing by an empty deck", Node::table({{"draw.when_empty", "lose"}})});
    // Every mechanic is tried with its defaults before any effort goes on raising keys.
    std::vector<CatalogEntry> catalog = mechanic_catalog();
    std::erase_if(catalog, [&](const CatalogEntry& mechanic) { return try_defaults(mechanic); });
    for (const CatalogEntry& mechanic : catalog) try_turning_up(mechanic);
    found_.push_back(std::move(limit));
    return std::move(found_);
  }

 private:
  bool cures(Remedy& remedy) {
    if (!effort_.spend(effort_to_load_)) return false;
    LoadOptions options = ruleset_.options;
    for (std::string& line : remedy.overrides()) options.overrides.push_back(std::move(line));
    try {
      const EndProof proof =
          prove_end(load_ruleset_tree(ruleset_.written, options)->rules, effort_);
      remedy.last_round = proof.last_round;
      clock_ = proof.summary ? proof.summary->last_round : std::nullopt;
      return proof.holds();
    } catch (const Error&) {
      return false;  // It does not go with this ruleset.
    }
  }

  bool keep(Remedy remedy) {
    const bool is_cure = cures(remedy);
    if (is_cure) found_.push_back(std::move(remedy));
    return is_cure;
  }

  static Remedy fatigue(std::int32_t step) {
    return {"Fatigue",
            Node::table(
                {{"draw.when_empty", "fatigue"}, {"fatigue.first", 1}, {"fatigue.step", step}})};
  }

  static Remedy turned_on(const CatalogEntry& mechanic) {
    return {mechanic.name, Node::table({{mechanic.id + ".enabled", true}})};
  }

  /// A list keeps its length.
  static Remedy with_key(const CatalogEntry& mechanic, const Control& key, std::int32_t number) {
    Node value = key.value;
    std::fill(value.items().begin(), value.items().end(), Node(number));
    Remedy remedy = turned_on(mechanic);
    remedy.changes.add(key.path, value.is(Node::Type::list) ? value : Node(number));
    return remedy;
  }

  bool try_defaults(const CatalogEntry& mechanic) {
    if (!keep(turned_on(mechanic))) return false;
    // Each number of a clock makes it longer.
    const auto length =
        std::find_if(mechanic.keys.begin(), mechanic.keys.end(), [](const Control& it) {
          return it.value.is(Node::Type::integer) || it.value.is(Node::Type::list);
        });
    if (!clock_ || length == mechanic.keys.end()) return true;
    const Control& key = *length;
    const auto leaves_time = [&](std::int32_t number) {
      Remedy tried = with_key(mechanic, key, number);
      return cures(tried) && clock_ >= usual_rounds_;
    };
    Remedy fitted =
        with_key(mechanic, key, least_that(std::max(key.min, 1), usual_rounds_, leaves_time));
    if (cures(fitted)) found_.back() = std::move(fitted);
    return true;
  }

  /// Some mechanics do no harm until a key is raised from 0.
  void try_turning_up(const CatalogEntry& mechanic) {
    for (const Control& key : mechanic.keys) {
      const auto is_enough = [&](std::int32_t number) {
        Remedy tried = with_key(mechanic, key, number);
        return cures(tried);
      };
      const bool is_off = key.value.is(Node::Type::integer) && key.value.integer() == 0;
      if (is_off && is_enough(key.max) &&
          keep(with_key(mechanic, key, least_that(1, key.max, is_enough))))
        return;
    }
  }

  const LoadedRuleset& ruleset_;
  std::int32_t usual_rounds_;
  proof::Effort effort_;
  std::size_t effort_to_load_;
  std::optional<std::int32_t> clock_;  ///< Of the last that was tried.
  std::vector<Remedy> found_;
};

}  // namespace

std::vector<std::string> Remedy::overrides() const {
  std::vector<std::string> lines;
  for (const Member& change : changes.members()) {
    const bool is_word = change.value.is(Node::Type::string);
    lines.push_back(change.key + '=' +
                    (is_word ? change.value.string() : write_json(change.value)));
  }
  return lines;
}

std::vector<Remedy> find_remedies(const LoadedRuleset& ruleset, std::int32_t usual_rounds,
                                  proof::Effort effort) {
  return RemedyFinder(ruleset, usual_rounds, effort).find();
}

}  // namespace attrition::engine
