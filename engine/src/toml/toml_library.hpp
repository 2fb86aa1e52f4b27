#pragma once

// toml++, set up for TOML 1.1, for input that nobody has vetted and for a small WebAssembly module.

#include <cstdint>

#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#define TOML_ENABLE_UNRELEASED_FEATURES 1

#ifdef __EMSCRIPTEN__
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>

// This standard library has no <charconv> for reals, so toml++ would fall back on string streams
// and bring all of <locale> with them. Inside toml++, `std::` finds these two first.
#define TOML_INT_CHARCONV 1
#define TOML_FLOAT_CHARCONV 1
namespace toml::std {
using namespace ::std;

template <class Number, class... Format>
to_chars_result to_chars(char* first, char* last, Number number, Format... format) {
  if constexpr (is_integral_v<Number>) {
    return ::std::to_chars(first, last, number, format...);
  } else {
    const int length = snprintf(first, last - first, "%g", static_cast<double>(number));
    return {length < last - first ? first + length : first, errc()};
  }
}

template <class Number>
from_chars_result from_chars(const char* first, const char* last, Number& number) {
  if constexpr (is_integral_v<Number>) {
    return ::std::from_chars(first, last, number);
  } else {
    number = strtod(string(first, last).c_str(), nullptr);
    return {last, errc()};
  }
}
}  // namespace toml::std
#endif

// Some malformed input trips toml++'s assertions just before it reports the error properly. With
// NDEBUG they would become assumptions, so they are turned off altogether.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/impl/forward_declarations.h>

// Its test for white space marks letters such as é as unreachable, and a quoted key reaches them.
#pragma push_macro("TOML_UNREACHABLE")
#undef TOML_UNREACHABLE
#define TOML_UNREACHABLE return false
// A draft of TOML 1.1 allowed more characters in a bare key, but the standard does not.
#pragma push_macro("TOML_LANG_UNRELEASED")
#undef TOML_LANG_UNRELEASED
#define TOML_LANG_UNRELEASED 0
#include <toml++/impl/unicode.h>
#pragma pop_macro("TOML_LANG_UNRELEASED")
#pragma pop_macro("TOML_UNREACHABLE")

#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
