#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "ruleset/code.hpp"
#include "ruleset/enum_set.hpp"

// The table of words: a row for each Verb and each Op. Code that wants to know what a word does
// either asks its row, or switches over every word with no `default`. So the compiler names each
// place where a new word needs thought.
//
// A row says what the word itself may do. It leaves out the word's operands (footprint.hpp adds
// those), the rules that the word sets off, and the keys that it consults, such as a track's
// `gain` or a card value that is an expression.

namespace attrition::engine {

/// Something that a word can read or write.
enum class Fact : std::uint8_t {
  // Of the game.
  named_value,   ///< The Value that is its operand.
  health,        ///< `hp`, `max_hp`, `armor` and `bleeding`.
  deck_counts,   ///< `fatigue` and `reshuffles`.
  cards,         ///< Which cards lie where.
  charges,       ///< Those left on one copy of a card.
  copy_changes,  ///< To its cost and values.
  keywords,
  boosts,  ///< And the `at` blocks that are waiting.
  actors,  ///< Who is in play, and on which side.
  turn,    ///< Who is still acting, and in which phase.
  round,
  room,
  result,
  log,
  // Of the effect that is running.
  self,
  source,
  target,
  subject,
  amount,
  kind,      ///< Of the hit, gain or rest, or the mode of the play.
  answered,  ///< The play or hit that it answers.
  card,      ///< `card` or `this`.
  local,
};

using Facts = EnumSet<Fact>;

/// A field of a Statement or a Term that its word uses.
enum class Operand : std::uint8_t {
  amount,
  left,
  right,
  who,
  value,  ///< A statement's `value`, or a term's `id`.
  pile,
  kind,   ///< A statement's `word`, or a term's `id`, is a kind such as `fire`.
  cause,  ///< `word` is the cause of an ending.
  skip,
  // What `id` stands for.
  actor,
  call,
  card,
  card_set,
  card_term,
  card_value,
  actor_set,
  delay,
  keyword,
  list,
  local,
  move,
  phase,
  phrase,
  room,
};

enum class Trait : std::uint8_t {
  random,  ///< It may use luck.
  // Of a Verb.
  asks,         ///< It may pause its effect for a player's answer.
  to_each,      ///< It is done to each member of `who`.
  fires,        ///< It fires an event on the spot, so a modifier cannot use it.
  opens_block,  ///< The statements from the next one up to `skip` are its block.
  loops,        ///< It may run its block more than once.
  ends_block,   ///< It is not written, and only leads to `skip`.
  // Of an Op.
  arithmetic,  ///< It depends on `left` and `right` alone: see arithmetic.hpp.
  comparison,
  boolean,   ///< It comes to 0 or 1.
  function,  ///< It is written with brackets: `min(a, b)`.
};

/// How tightly an operator binds, from the loosest.
enum class Precedence : std::uint8_t { either, both, comparison, sum, product, none };

struct WordRow {
  std::string_view spelling;  ///< Empty if it has no word or sign of its own.
  EnumSet<Operand> operands;
  Facts reads;
  Facts writes;
  EnumSet<Trait> traits;
  Precedence precedence = Precedence::none;

  [[nodiscard]] constexpr bool takes(Operand operand) const { return operands.has(operand); }
  [[nodiscard]] constexpr bool is(Trait trait) const { return traits.has(trait); }
  [[nodiscard]] constexpr bool exists() const {
    return !spelling.empty() || !operands.empty() || !reads.empty() || !writes.empty();
  }
};

namespace word_table {

// A word without a row is an error even where warnings are not.
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
#endif

constexpr WordRow write_row(Verb verb) {
  using O = Operand;
  using F = Fact;
  using enum Trait;
  // A hit can be negated with cards, and can break a Karta shield.
  constexpr auto hit = [](std::string_view spelling) -> WordRow {
    constexpr Facts touched{F::health, F::cards};
    return {spelling, {O::amount, O::kind, O::who}, touched, touched, {to_each, fires, asks}};
  };
  constexpr Facts drawing{F::cards, F::deck_counts, F::health, F::actors};
  constexpr Facts value{F::named_value};
  constexpr Facts cards{F::cards};
  constexpr Facts seating{F::actors, F::cards, F::turn};
  constexpr Facts anything{F::health,   F::deck_counts, F::cards,  F::charges, F::copy_changes,
                           F::keywords, F::boosts,      F::actors, F::turn,    F::result};

  // clang-format off
  switch (verb) {
    //                             spelling    operands                                reads          writes               traits
    case Verb::damage:     return hit("damage");
    case Verb::pierce:     return hit("pierce");
    case Verb::heal:       return {"heal",     {O::amount, O::kind, O::who},           {F::health},   {F::health},         {to_each, fires}};
    case Verb::draw:       return {"draw",     {O::amount, O::who},                    drawing,       drawing,             {to_each, fires, random}};
    case Verb::set:        return {"=",        {O::value, O::amount, O::who},          {},            value,               {to_each}};
    case Verb::add:        return {"+=",       {O::value, O::amount, O::kind, O::who}, value,         value,               {to_each}};
    case Verb::subtract:   return {"-=",       {O::value, O::amount, O::who},          value,         value,               {to_each}};
    case Verb::boost:      return {"",         {O::value, O::amount, O::kind, O::who}, value,         {F::named_value, F::boosts}, {to_each}};
    case Verb::give:       return {"give",     {O::keyword, O::amount, O::who},        {F::keywords}, {F::keywords, F::boosts, F::turn}, {to_each}};
    case Verb::remove:     return {"remove",   {O::keyword, O::who},                   {},            {F::keywords, F::boosts}, {to_each}};
    case Verb::silence:    return {"silence",  {O::who},                               {},            {F::keywords, F::boosts, F::health, F::actors}, {to_each}};
    case Verb::dismiss:    return {"dismiss",  {O::who, O::pile},                      {F::actors},   seating,             {to_each, fires}};
    case Verb::convert:    return {"convert",  {O::who},                               {F::actors, F::self}, seating,      {to_each, fires}};
    case Verb::move:       return {"move",     {O::amount, O::move, O::who},           cards,         {F::cards, F::card}, {to_each, asks, random}};
    case Verb::create:     return {"create",   {O::amount, O::card, O::pile, O::who},  cards,         cards,               {to_each}};
    case Verb::copy:       return {"",         {O::amount, O::pile, O::who},           {F::cards, F::card, F::copy_changes}, cards, {to_each}};
    case Verb::shuffle:    return {"shuffle",  {O::pile, O::who},                      cards,         cards,               {to_each, random}};
    case Verb::kill:       return {"kill",     {O::cause, O::who},                     {},            {F::actors},         {to_each}};
    case Verb::lose:       return {"lose",     {O::cause, O::who},                     {F::actors},   {F::actors},         {}};
    case Verb::win:        return {"win",      {O::cause, O::who},                     {F::actors},   {F::result},         {}};
    case Verb::tie:        return {"tie",      {O::cause},                             {},            {F::result},         {}};
    case Verb::summon:     return {"summon",   {O::actor, O::who},                     {F::actors},   {F::actors, F::cards}, {fires, random}};
    case Verb::arrive:     return {"",         {O::actor},                             {F::actors, F::card}, seating,      {fires, random}};
    case Verb::change_card: return {"",        {O::card_term, O::amount},              {F::card},     {F::copy_changes, F::charges, F::boosts, F::cards}, {}};
    case Verb::resolve:    return {"resolve",  {},                                     {F::card, F::self}, anything,       {fires, asks, random}};
    case Verb::cancel:     return {"cancel",   {},                                     {},            {F::answered},       {}};
    case Verb::aim:        return {"aim",      {O::who},                               {},            {F::target},         {}};
    case Verb::choose_actor: return {"",       {O::who, O::local},                     {F::self},     {F::local},          {asks}};
    case Verb::keep:       return {"",         {O::who, O::local},                     {},            {F::local},          {}};
    case Verb::end_turn:   return {"end_turn", {O::who},                               {},            {F::turn},           {}};
    case Verb::say:        return {"say",      {O::phrase},                            {},            {F::log},            {}};
    case Verb::let:        return {"let",      {O::local, O::amount},                  {},            {F::local},          {}};
    case Verb::set_amount: return {"",         {O::amount},                            {},            {F::amount},         {}};
    case Verb::call:       return {"",         {O::call, O::skip},                     {},            {},                  {}};
    case Verb::branch:     return {"if",       {O::amount, O::skip},                   {},            {},                  {opens_block}};
    case Verb::jump:       return {"",         {O::skip},                              {},            {},                  {ends_block}};
    case Verb::repeat:     return {"repeat",   {O::amount, O::local, O::skip},         {},            {F::local},          {opens_block, loops}};
    case Verb::again:      return {"",         {O::local, O::skip},                    {F::local},    {F::local},          {ends_block}};
    case Verb::each:       return {"each",     {O::who, O::local, O::skip},            {},            {F::local, F::self}, {opens_block, loops}};
    case Verb::next:       return {"",         {O::local, O::skip},                    {F::local},    {F::local, F::self}, {ends_block}};
    case Verb::pick:       return {"pick",     {O::skip},                              {},            {},                  {opens_block, random}};
    case Verb::option:     return {"",         {O::amount, O::skip},                   {},            {},                  {opens_block}};
    case Verb::choose:     return {"choose",   {O::skip},                              {F::self},     {},                  {opens_block, asks}};
    case Verb::may:        return {"may",      {O::skip},                              {F::self},     {},                  {opens_block, asks}};
    case Verb::each_card:  return {"",         {O::pile, O::amount, O::local, O::skip}, cards,        {F::local, F::card}, {opens_block, loops}};
    case Verb::next_card:  return {"",         {O::local, O::skip},                    {F::local, F::cards}, {F::local, F::card}, {ends_block}};
    case Verb::at:         return {"at",       {O::delay, O::skip},                    {F::self},     {F::boosts},         {opens_block}};
    case Verb::recall:     return {"",         {O::delay, O::skip},                    {F::boosts},   {F::boosts, F::local}, {}};
  }
  // clang-format on
  return {};
}

constexpr WordRow write_row(Op op) {
  using O = Operand;
  using F = Fact;
  using enum Trait;
  constexpr EnumSet<Operand> two{O::left, O::right};
  constexpr EnumSet<Trait> compares{arithmetic, comparison, boolean};

  // clang-format off
  switch (op) {
    //                             spelling    operands                    reads             writes  traits        precedence
    case Op::add:          return {"+",        two,                        {},               {}, {arithmetic},          Precedence::sum};
    case Op::subtract:     return {"-",        two,                        {},               {}, {arithmetic},          Precedence::sum};
    case Op::multiply:     return {"*",        two,                        {},               {}, {arithmetic},          Precedence::product};
    case Op::divide:       return {"/",        two,                        {},               {}, {arithmetic},          Precedence::product};
    case Op::modulo:       return {"%",        two,                        {},               {}, {arithmetic},          Precedence::product};
    case Op::min:          return {"min",      two,                        {},               {}, {arithmetic, function}};
    case Op::max:          return {"max",      two,                        {},               {}, {arithmetic, function}};
    case Op::equal:        return {"==",       two,                        {},               {}, compares,              Precedence::comparison};
    case Op::unequal:      return {"!=",       two,                        {},               {}, compares,              Precedence::comparison};
    case Op::less:         return {"<",        two,                        {},               {}, compares,              Precedence::comparison};
    case Op::at_most:      return {"<=",       two,                        {},               {}, compares,              Precedence::comparison};
    case Op::greater:      return {">",        two,                        {},               {}, compares,              Precedence::comparison};
    case Op::at_least:     return {">=",       two,                        {},               {}, compares,              Precedence::comparison};
    case Op::both:         return {"and",      two,                        {},               {}, {arithmetic, boolean}, Precedence::both};
    case Op::either:       return {"or",       two,                        {},               {}, {arithmetic, boolean}, Precedence::either};
    case Op::dice:         return {"",         two,                        {},               {}, {random}};
    case Op::chance:       return {"chance",   {O::left},                  {},               {}, {random, function, boolean}};
    case Op::hits:         return {"hits",     two,                        {},               {}, {random, function}};
    case Op::round:        return {"round",    {},                         {F::round},       {}, {}};
    case Op::amount:       return {"amount",   {},                         {F::amount},      {}, {}};
    case Op::local:        return {"",         {O::local},                 {F::local},       {}, {}};
    case Op::kind_is:      return {"kind_is",  {O::kind},                  {F::kind},        {}, {function, boolean}};
    case Op::room_is:      return {"room_is",  {O::room},                  {F::room},        {}, {function, boolean}};
    case Op::phase_is:     return {"phase_is", {O::phase},                 {F::turn},        {}, {function, boolean}};
    case Op::item:         return {"",         {O::list, O::left},         {F::self},        {}, {}};
    case Op::length:       return {"len",      {O::list},                  {F::self},        {}, {function}};
    case Op::value:        return {"",         {O::value, O::who},         {F::named_value}, {}, {}};
    case Op::stat:         return {"",         {O::value, O::who},         {F::named_value, F::cards}, {}, {}};
    case Op::count:        return {"count",    {O::who},                   {},               {}, {function}};
    case Op::is:           return {"is",       {O::actor_set, O::who},     {F::actors},      {}, {function}};
    case Op::has:          return {"has",      {O::keyword, O::who},       {F::keywords},    {}, {function}};
    case Op::pile_size:    return {"",         {O::pile, O::who},          {F::cards},       {}, {}};
    case Op::pile_sum:
    case Op::pile_top:     return {"",         {O::pile, O::who, O::left}, {F::cards},       {}, {}};
    case Op::owned:        return {"owned",    {O::who, O::left},          {F::cards},       {}, {}};
    case Op::card_is:      return {"card_is",  {O::card_set},              {F::card},        {}, {function, boolean}};
    case Op::card_value:   return {"",         {O::card_value},            {F::card},        {}, {}};
    case Op::card_cost:    return {"cost",     {},                         {F::card},        {}, {}};
    case Op::card_charges: return {"charges",  {},                         {F::card, F::charges}, {}, {}};
    case Op::card_has:     return {"",         {O::keyword},               {F::card},        {}, {}};
  }
  // clang-format on
  return {};
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

template <class Enum>
inline constexpr std::size_t size = [] {  // NOLINT(bugprone-dynamic-static-initializers)
  std::size_t count = 0;
  while (write_row(static_cast<Enum>(count)).exists()) ++count;
  return count;
}();

template <class Enum>
inline constexpr auto words = [] {  // NOLINT(bugprone-dynamic-static-initializers)
  std::array<Enum, size<Enum>> all{};
  for (std::size_t at = 0; at < all.size(); ++at) all[at] = static_cast<Enum>(at);
  return all;
}();

template <class Enum>
inline constexpr auto rows = [] {  // NOLINT(bugprone-dynamic-static-initializers)
  std::array<WordRow, size<Enum>> all{};
  for (std::size_t at = 0; at < all.size(); ++at) all[at] = write_row(static_cast<Enum>(at));
  return all;
}();

}  // namespace word_table

inline constexpr const auto& all_verbs = word_table::words<Verb>;
inline constexpr const auto& all_ops = word_table::words<Op>;

constexpr const WordRow& row_of(Verb verb) {
  return word_table::rows<Verb>[static_cast<int>(verb)];
}
constexpr const WordRow& row_of(Op op) { return word_table::rows<Op>[static_cast<int>(op)]; }

constexpr bool is_arithmetic(Op op) { return row_of(op).is(Trait::arithmetic); }
constexpr bool is_comparison(Op op) { return row_of(op).is(Trait::comparison); }
/// `=`, `+=` or `-=` of a value or a track.
constexpr bool is_assignment(Verb verb) { return row_of(verb).writes.has(Fact::named_value); }

}  // namespace attrition::engine
