#include "api/shards.hpp"

#include <array>
#include <utility>

#include "api/questions.hpp"
#include "document/document.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "ruleset/mix.hpp"

namespace attrition::engine {
namespace {

/// A later engine must still merge every earlier one. A tally counts causes by Word and has a place
/// for each of `limits::sides`, so a change to either needs a new format.
constexpr int shard_format = 1;

std::string digest(const Node& node) { return hex_digits(salt(write_json(node))); }

std::string checksum_of(const Node& shard) {
  Node parts = Node::list();
  for (const char* key : {"index", "first", "last", "run", "tally"}) parts.push(digest(shard[key]));
  return digest(parts);
}

[[noreturn]] void refuse_shards(std::string_view pattern, std::initializer_list<Filler> fillers) {
  throw Error("option", fill_in(pattern, fillers));
}

Node read_shard(std::string_view text, const std::string& file) {
  Node report;
  try {
    report = read_json(plain_text(text));
  } catch (const SyntaxError& error) {
    refuse_shards("{} is cut short, or is not JSON (line {}: {})",
                  {file, error.place.line, error.message});
  }
  Node* shard = report.find("shard");
  if (shard == nullptr) refuse_shards("{} is not the output of simulate --shard", {file});
  if ((*shard)["format"].integer() != shard_format) {
    refuse_shards("{} was written by another version of attrition", {file});
  }
  if ((*shard)["checksum"].string() != checksum_of(*shard) ||
      (*shard)["fingerprint"].string() != digest((*shard)["run"])) {
    refuse_shards("{} has been altered or damaged", {file});
  }
  return std::move(*shard);
}

}  // namespace

Node shard_node(const Setup& setup, bool summary_only, Shard shard, const Tally& tally) {
  Node bots = Node::list();
  for (std::size_t side = 0; side < setup.bots.size(); ++side) {
    bots.push(setup.ruleset->rules.sides[side].id + '=' + setup.bots[side]);
  }
  Node run = Node::table({{"version", ATTRITION_VERSION},
                          {"games", setup.games},
                          {"seed", std::to_string(setup.seed)},
                          {"bots", bots},
                          {"summary", summary_only},
                          {"shards", shard.count},
                          {"ruleset", setup.ruleset->resolved}});
  if (!setup.measures.empty()) run.add("measures", string_list(setup.measures));
  const Batch games = shard.of(setup.games);
  Node node = Node::table({{"format", shard_format},
                           {"index", shard.index},
                           {"first", games.first},
                           {"last", games.last},
                           {"fingerprint", digest(run)},
                           {"run", run},
                           {"tally", tally.to_node()}});
  node.add("checksum", checksum_of(node));
  return node;
}

void ShardMerger::add(std::string_view text, const std::string& file) {
  const Node shard = read_shard(text, file);
  if (files_.empty()) run_ = shard["run"];
  constexpr std::array<std::pair<const char*, const char*>, 8> parts{{
      {"version", "version of attrition"},  // Its bots may play differently.
      {"ruleset", "ruleset"},
      {"seed", "seed"},
      {"games", "number of games"},
      {"bots", "choice of bots"},
      {"summary", "choice of --summary"},
      {"measures", "choice of --measure"},
      {"shards", "number of shards"},
  }};
  for (const auto& [key, name] : parts) {
    if (digest(shard["run"][key]) == digest(run_[key])) continue;
    refuse_shards("{} is from another run than {}: its {} differs",
                  {file, files_.begin()->second, name});
  }
  const auto [place, is_new] = files_.emplace(shard["index"].integer(), file);
  if (!is_new) {
    refuse_shards("{} and {} overlap: both are shard {}", {place->second, file, place->first});
  }
  total_.merge(Tally::from_node(shard["tally"]));
}

Node ShardMerger::report() const {
  const std::int64_t count = run_["shards"].integer();
  std::int64_t gap = 1;
  while (files_.contains(gap)) ++gap;
  if (gap <= count) {
    const std::int64_t others = count - std::ssize(files_) - 1;
    refuse_shards("shard {} of {} is missing{}",
                  {gap, count, others > 0 ? ", with " + count_of(others, "other") : ""});
  }
  const Setup setup = read_setup(load_ruleset_tree(run_["ruleset"]), run_);
  return ReportStudy(setup, run_["summary"].boolean()).report_of(total_);
}

}  // namespace attrition::engine
