#include "api/recordings.hpp"

#include "document/english.hpp"
#include "document/json.hpp"
#include "lab/report/measures.hpp"
#include "lab/report/report.hpp"
#include "lab/report/reporter.hpp"
#include "loader/load.hpp"
#include "session/replay.hpp"

namespace attrition::engine {

Node recording_of(const Setup& setup, std::uint64_t game) {
  std::vector<Action> actions;
  Simulator(setup.ruleset, setup).simulation.play(game, nullptr, &actions);
  Session session(setup.ruleset, game_seed(setup.seed, game));
  for (const Action action : actions) session.apply(action);
  return record_of(session);
}

Node report_of_recordings(const std::vector<std::string>& files,
                          const std::function<std::string(std::size_t index)>& text_of,
                          const std::vector<std::string>& measures) {
  if (files.empty()) throw Error("option", "a report needs at least one recording");
  Answer answer;
  Tally tally;
  std::shared_ptr<const LoadedRuleset> ruleset;
  std::shared_ptr<const LoadedRuleset> measured;
  std::vector<std::string> cut_short;
  answer.table("notes", "The players' notes");
  for (std::size_t index = 0; index < files.size(); ++index) {
    const std::unique_ptr<Session> session =
        read_replay(text_of(index), files[index], authoring_hooks());
    if (!ruleset) {
      ruleset = session->ruleset();
      measured = measures.empty()
                     ? ruleset
                     : load_ruleset_tree(ruleset->resolved,
                                         {.probes = probes_with_measures({}, measures)});
    }
    if (write_json(session->ruleset()->resolved) != write_json(ruleset->resolved)) {
      throw Error("option",
                  fill_in("{} was played under other rules than {}", {files[index], files[0]}));
    }
    for (const SessionNote& note : session->notes()) {
      answer.row(
          {{"game", index}, {"file", files[index]}, {"step", note.step}, {"text", note.text}});
    }
    if (session->game().over()) {
      Reporter(measured->rules, tally, Reporter::Detail::everything)
          .replay(session->seed(), session->actions(), index);
    } else {
      cut_short.push_back(files[index]);
    }
  }
  if (!cut_short.empty()) {
    answer.caveat(fill_in("Left out for stopping before the end: {}.", {some_of(cut_short)}));
  }
  write_report(ruleset->rules, tally, answer);
  write_measures(measures, tally, answer);
  return answer.take();
}

}  // namespace attrition::engine
