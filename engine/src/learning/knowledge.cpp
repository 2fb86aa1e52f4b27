#include "learning/knowledge.hpp"

#include <algorithm>
#include "learning/bytes.hpp"
#include "learning/counts.hpp"

namespace attrition::engine {

namespace {

template <class Whole, class Visit>
void each_field(Whole& knowledge, Visit& visit) {
  visit(knowledge.counts);
  visit(knowledge.like_seats);
  visit(knowledge.games);
  visit(knowledge.yardstick);
  visit(knowledge.inputs);
  for (auto& net : knowledge.nets) {
    visit(net.knots);
    visit(net.bias);
    visit(net.output);
    visit(net.lead);
  }
}

std::uint64_t checksum_of(std::string_view bytes) {
  std::uint64_t sum = bytes.size();
  for (std::size_t at = 0; at < bytes.size(); at += sizeof sum) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + at, std::min(sizeof word, bytes.size() - at));
    sum = mix(sum, word);
  }
  return sum;
}

bool is_sound(const Knowledge& knowledge) {
  std::size_t knots = 0;
  std::size_t levels = 0;
  for (const Input& input : knowledge.inputs) {
    if (input.count < 0 || input.count >= knowledge.counts || input.knots < 2 ||
        input.knots > knot_levels.size() || input.usual >= input.knots || input.shift > 30) {
      return false;
    }
    knots += input.knots;
    levels += input.levels();
  }
  return levels <= UINT16_MAX &&
         std::all_of(knowledge.nets.begin(), knowledge.nets.end(), [&](const Net& net) {
           return net.knots.empty() || net.knots.size() == knots;
         });
}

}  // namespace

bool Knowledge::fits(const Counts& others) const {
  return counts == others.size() && like_seats == others.like_seats();
}

std::string to_bytes(const Knowledge& knowledge) {
  ByteWriter fields;
  each_field(knowledge, fields);
  const std::string bytes = fields.take();
  ByteWriter checksum;
  checksum(checksum_of(bytes));
  return checksum.take() + bytes;
}

std::optional<Knowledge> knowledge_from(std::string_view bytes) {
  ByteReader reader(bytes);
  std::uint64_t checksum = 0;
  reader(checksum);
  if (!reader.has_more() || checksum != checksum_of(bytes.substr(sizeof checksum)))
    return std::nullopt;
  Knowledge knowledge;
  each_field(knowledge, reader);
  if (!reader.has_read_all() || !is_sound(knowledge)) return std::nullopt;
  return knowledge;
}

}  // namespace attrition::engine
