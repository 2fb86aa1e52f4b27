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

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_target().read({reinterpret_cast<const char*>(bytes), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

/// Most changes to bytes end in a syntax error, so some inputs come from the grammar instead.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t room, unsigned seed) {
  const attrition::test::FuzzTarget& target = chosen_target();
  if (target.form.empty() || seed % 3 != 0) return LLVMFuzzerMutate(bytes, size, room);
  return target.random_input(seed).copy(reinterpret_cast<char*>(bytes), room);
}
// NOLINTEND(readability-identifier-naming)
