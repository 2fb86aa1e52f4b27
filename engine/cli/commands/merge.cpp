#include "api/shards.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "lab_options.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void run_merge(const Arguments& arguments) {
  constexpr std::size_t most_shard_bytes = 512 << 20;
  ShardMerger merger;
  for (const std::string& path : arguments.all("FILE")) {
    merger.add(read_file(path, most_shard_bytes), file_name(path));
  }
  print_answer(arguments, merger.report());
}

}  // namespace

Command merge_command() {
  return {"merge",
          "Join the shards of a run into its report",
          {{"FILE", "", "The output of `simulate --shard`, for each shard", Option::Count::many},
           json_option,
           csv_option,
           table_option},
          run_merge};
}

}  // namespace attrition::engine::cli
