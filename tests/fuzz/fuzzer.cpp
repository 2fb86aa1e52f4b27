// libFuzzer's entry point, for the target that FUZZ_TARGET names.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "harness/fuzz_targets.hpp"

namespace {

const attrition::test::FuzzTarget& chosen_target() {
  const char* const name = std::getenv("FUZZ_TARGET");
  for (const auto& target : attrition::test::fuzz_targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  std::fputs("FUZZ_TARGET must name a folder of tests/fuzz/corpus\n", stderr);
  std::_Exit(2);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const attrition::test::FuzzTarget& target = chosen_target();
  target.read({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
