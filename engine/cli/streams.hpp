#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "document/node.hpp"

// All that the command reads and writes. A failure throws, naming the file and the cause.

namespace attrition::engine::cli {

/// A result, to standard output. Whatever a terminal would act on is replaced, here and in `tell`.
void print(std::string_view text);
void print_json(const Node& node);

/// A message, to standard error.
void tell(std::string_view text);
/// Replaces the last line on standard error, if that is a terminal.
void show_progress(std::string_view line);

/// Whether a person is typing at a terminal.
bool is_interactive();
/// Clears the terminal, so that one player does not see another's hand.
void clear_screen();
/// The next line of standard input, or nothing at its end.
std::optional<std::string> read_line();

/// A whole file, or standard input for `-`.
std::string read_file(const std::string& path, std::size_t most_bytes);
/// What messages call that file.
std::string file_name(const std::string& path);

/// Leaves either the whole new file or the old one, whatever happens.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace attrition::engine::cli
