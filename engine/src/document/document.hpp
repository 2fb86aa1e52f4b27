#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "document/json.hpp"
#include "document/node.hpp"

namespace attrition::engine {

/// Deeper input is refused as it is read, so code that walks a Node may recurse.
inline constexpr int document_nesting = 32;
SyntaxError nested_too_deep(Place place);

/// Keys and values. Each takes about a hundred bytes of memory however briefly it is written, so
/// they are counted before the tree is built.
inline constexpr std::size_t document_parts = 300'000;
SyntaxError too_many_parts(std::uint32_t source);

/// A file as people save it, made plain: UTF-16 is converted, a byte-order mark is dropped, and
/// lines end in `\n`.
std::string plain_text(std::string_view bytes);

/// Throws SyntaxError at the first byte that is not UTF-8.
void require_utf8(std::string_view text, std::uint32_t source = 0);

/// Reads a plain text as JSON, within the limits above. Throws SyntaxError.
Node read_json_document(std::string_view text, std::uint32_t source = 0);

}  // namespace attrition::engine
