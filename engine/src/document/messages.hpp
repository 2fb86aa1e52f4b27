#pragma once

// The embeds' small module never says what is wrong: it stops, and the page asks the whole engine.
// It stops before the message is put together, so the compiler leaves out the code and the text.

namespace attrition::engine {

#ifdef ATTRITION_TABLE

inline constexpr bool has_messages = false;

template <class Where>
struct ErrorAt : Where {
  ErrorAt(const Where& /*where*/ = {}) { __builtin_trap(); }  // NOLINT(google-explicit-constructor)
};

#else

inline constexpr bool has_messages = true;

/// The first parameter of a function that reports an error. Making one stops the small module.
template <class Where>
using ErrorAt = Where;

#endif

}  // namespace attrition::engine
