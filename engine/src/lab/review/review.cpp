#include <algorithm>
#include <array>

#include "bots/bot.hpp"
#include "document/english.hpp"
#include "document/json.hpp"
#include "lab/review/inspections.hpp"

// The whole check-up. Its parts are studies of their own, whose batches it deals out in order: the
// quick ones first, so that there is soon something to read.

namespace attrition::engine {
namespace {

constexpr std::size_t most_findings = 10;
constexpr std::size_t most_of_a_kind = 3;
constexpr std::uint64_t first_look_games = 200;
constexpr std::size_t most_decks_reviewed = 6;
constexpr int part_shift = 44;  ///< A trial's high bits say which part it is of.

/// `stall`, as one batch.
class StallInspection final : public Inspection {
 public:
  StallInspection(Setup given, std::function<Node()> report)
      : Inspection(std::move(given)), report_(std::move(report)) {
    schedule({0, 0, 1});
  }

  void set_up(std::uint64_t /*trial*/, Simulators& /*simulators*/) const override {}

  [[nodiscard]] Tallies play(const Batch& /*batch*/, Simulators& /*simulators*/) const override {
    Tallies tallies(1);
    tallies[0].offer("stall", 0, [&] { return write_json(report_()); });
    return tallies;
  }

  void write(Answer& answer) const override {
    if (!done()) return;
    Node report = found_;
    report.erase("replay");
    answer.field("stall", std::move(report));
  }

  [[nodiscard]] std::vector<Finding> findings() const override {
    if (!done()) return {};
    const std::string& verdict = found_["verdict"].string();
    const Node& cycle = found_["cycle"];
    Finding finding{
        "stall", 12,
        verdict == "ends" ? "Every game ends." : "It is not known whether every game ends.",
        "lengths", [this] { return found_["replay"]; }};
    if (verdict == "endless") {
      // A stall that all must agree to spoils few games.
      finding.kind = "endless";
      finding.gravity = cycle["forced_by"].items().empty() ? 35 : Finding::fault + 20;
      finding.text = "The game can go on for ever.";
      if (const std::vector<Node>& remedies = found_["remedies"].items(); !remedies.empty())
        finding.change = remedies.front()["set"];
    }
    std::vector<std::string> sentences{finding.text, found_["reason"].string()};
    for (const Node& sentence : cycle["text"].items()) sentences.push_back(sentence.string());
    finding.text = run_together(sentences, " ");
    return {finding};
  }

 private:
  void plan_ahead() override { found_ = read_json(tally(0).text("stall")); }

  std::function<Node()> report_;
  Node found_;
};

Setup with_games(Setup setup, std::uint64_t games, std::uint64_t effort_percent) {
  setup.games = games;
  setup.effort = setup.effort / 100 * effort_percent;
  return setup;
}

/// With `greedy` for any bot that would have to learn first.
Setup for_first_look(Setup setup) {
  for (std::string& bot : setup.bots) {
    if (is_trained(bot, setup.ruleset->rules)) bot = "greedy";
  }
  setup.own_bots = 0;
  return with_games(setup, std::min(setup.games, first_look_games), 5);
}

class Review final : public Study {
 public:
  Review(Setup given, std::function<Node()> stall_report) : Study(std::move(given)) {
    const std::uint64_t games = setup().games;
    Setup plain = setup();
    plain.measures.clear();
    parts_.push_back({"first_look", make_results(for_first_look(setup())), std::nullopt});
    parts_.push_back({"results", make_results(with_games(setup(), games, 50)), std::nullopt});
    parts_.push_back({"stall", std::make_unique<StallInspection>(plain, std::move(stall_report))});
    parts_.push_back({"combos", make_combos(with_games(plain, (games + 1) / 2, 20))});
    parts_.push_back({"cards",
                      make_card_worths(with_games(plain, plain.effort != 0 ? 5 * games : games, 80),
                                       Pricing::of_faults),
                      results});
    parts_.push_back({"skill", make_skill_ladder(with_games(plain, (games + 1) / 2, 20))});
    // Each pairing of decks needs a training of its own.
    Setup hasty = with_games(plain, (games + 3) / 4, 10);
    hasty.course.haste = 2;
    if (obstacle_to_matchups(base_rules(), Entrants::decks).empty() &&
        base_rules().decks.size() <= most_decks_reviewed)
      parts_.push_back({"matchups", make_matchups(hasty, Entrants::decks), results});
  }

  std::optional<Batch> next(std::uint64_t games, std::span<const std::uint64_t> held_up) override {
    for (std::uint64_t index = 0; index < parts_.size(); ++index) {
      const std::optional<FirstPart> awaited = parts_[index].waits_for;
      if (awaited && !parts_[*awaited].study->done()) continue;
      std::vector<std::uint64_t> own;
      for (const std::uint64_t trial : held_up) {
        if (trial >> part_shift == index) own.push_back(within_part({trial}).trial);
      }
      std::optional<Batch> batch = parts_[index].study->next(games, own);
      if (!batch) continue;
      batch->trial |= index << part_shift;
      return batch;
    }
    return {};
  }

  void add(const Batch& batch, const Tallies& tallies) override {
    part_of(batch.trial).add(within_part(batch), tallies);
  }

  [[nodiscard]] bool done() const override {
    return std::all_of(parts_.begin(), parts_.end(),
                       [](const Part& part) { return part.study->done(); });
  }

  [[nodiscard]] std::uint64_t games_played() const override { return sum_of(&Study::games_played); }
  [[nodiscard]] std::uint64_t games_expected() const override {
    return sum_of(&Study::games_expected);
  }

  void set_up(std::uint64_t trial, Simulators& simulators) const override {
    part_of(trial).set_up(within_part({trial}).trial, simulators);
  }

  [[nodiscard]] std::uint64_t set_up_like(std::uint64_t trial) const override {
    return trial >> part_shift << part_shift |
           part_of(trial).set_up_like(within_part({trial}).trial);
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    return part_of(batch.trial).play(within_part(batch), simulators);
  }

  [[nodiscard]] Node answer() const override {
    const Inspection& learnt = *parts_[results].study;
    const bool is_first_look = !learnt.done() && learnt.games_played() < first_look_games;
    Answer answer;
    answer.field("games", games_played());
    sign(answer);
    answer.field("first_look", is_first_look);
    if (is_first_look)
      answer.caveat(
          "This is a first look, by the greedy bot. The learner's figures will replace it, and may "
          "be very different.");
    Node pending = Node::list();
    std::vector<Finding> findings;
    for (const Part& part : parts_) {
      if (!part.study->done()) pending.push(part.name);
      if (&part == &parts_[is_first_look ? results : first_look]) continue;
      part.study->write(answer);
      for (Finding& finding : part.study->findings()) {
        // A first look is no ground for blame.
        if (&part == &parts_[first_look])
          finding.gravity = std::min(finding.gravity, Finding::fault - 1);
        findings.push_back(std::move(finding));
      }
    }
    answer.field("pending", std::move(pending));
    if (base_rules().decks.size() > most_decks_reviewed)
      answer.caveat(
          fill_in("With more than {} decks, their matchups are left for that question to answer.",
                  {most_decks_reviewed}));
    write_findings(std::move(findings), answer);
    return answer.take();
  }

 private:
  enum FirstPart : std::uint8_t { first_look, results };

  struct Part {
    std::string_view name;
    std::unique_ptr<Inspection> study;
    /// Long jobs would keep the workers from the figures that a designer is waiting for.
    std::optional<FirstPart> waits_for = first_look;
  };

  [[nodiscard]] Inspection& part_of(std::uint64_t trial) const {
    return *parts_[trial >> part_shift].study;
  }

  static Batch within_part(Batch batch) {
    batch.trial &= (std::uint64_t{1} << part_shift) - 1;
    return batch;
  }

  [[nodiscard]] std::uint64_t sum_of(std::uint64_t (Study::*count)() const) const {
    std::uint64_t sum = 0;
    for (const Part& part : parts_) sum += (*part.study.*count)();
    return sum;
  }

  static void write_findings(std::vector<Finding> findings, Answer& answer) {
    std::stable_sort(
        findings.begin(), findings.end(),
        [](const Finding& one, const Finding& other) { return one.gravity > other.gravity; });
    std::map<std::string, std::size_t> told;
    std::size_t count = 0;
    for (const Finding& finding : findings) {
      if (++told[finding.kind] > most_of_a_kind || ++count > most_findings) continue;
      Node node = Node::table({{"kind", finding.kind},
                               {"fault", finding.gravity >= Finding::fault},
                               {"text", finding.text},
                               {"table", finding.table}});
      for (const Member& member : finding.subject.members()) node.add(member.key, member.value);
      node.add("change", finding.change);
      node.add("replay", finding.replay());
      answer.finding(std::move(node));
    }
  }

  std::vector<Part> parts_;
};

}  // namespace

std::unique_ptr<Study> make_review(Setup setup, std::function<Node()> stall_report) {
  return std::make_unique<Review>(std::move(setup), std::move(stall_report));
}

}  // namespace attrition::engine
