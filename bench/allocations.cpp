// Usage: bench_allocations FILE BOT GAMES
// Plays that many games to let the bots' lists grow, and prints the number of allocations in as
// many new games.

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <new>
#include <sstream>
#include <string>
#include <vector>

#include "lab/simulation.hpp"
#include "loader/load.hpp"

namespace {
std::uint64_t allocations = 0;
}

// The array and nothrow forms call these. Inlined, they look to g++ like a mismatched pair.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* block = std::malloc(size > 0 ? size : 1)) return block;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

int main(int count, char** arguments) {
  if (count != 4) {
    std::cerr << "Usage: bench_allocations FILE BOT GAMES\n";
    return 2;
  }
  std::ostringstream text;
  text << std::ifstream(arguments[1]).rdbuf();
  const auto loaded = attrition::engine::load_ruleset(text.str());
  const std::vector<std::string> bots(loaded->rules.sides.size(), arguments[2]);
  attrition::engine::Simulation simulation(loaded->rules, bots, 1);

  const std::uint64_t games = std::stoull(arguments[3]);
  for (std::uint64_t index = 0; index < games; ++index) simulation.play(index);
  allocations = 0;
  for (std::uint64_t index = games; index < 2 * games; ++index) simulation.play(index);
  std::cout << allocations << '\n';
}
