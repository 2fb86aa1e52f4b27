#pragma once

#include <string>
#include <string_view>

namespace attrition::engine::sheet {

struct Decoded {
  std::string text;  ///< UTF-8, with `\n` for every line end.
  const char* encoding = "UTF-8";
};

/// Reads UTF-8, UTF-16 or Windows-1252. Throws SyntaxError for anything else.
Decoded decode(std::string_view bytes);

}  // namespace attrition::engine::sheet
