#include "streams.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "document/english.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"

namespace attrition::engine::cli {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_to(std::string_view verb, std::string_view what) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          fill_in("cannot {} {}", {verb, printable(what, 300)}));
}

bool put(std::FILE* file, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
}

void put_result(std::string_view bytes) {
  if (!bytes.empty() && !put(stdout, bytes)) fail_to("write", "to standard output");
}

std::string harmless(std::string_view text) {
  std::string safe;
  for (const std::string_view line : split_at('\n', text)) {
    safe += printable(line, line.size()) + '\n';
  }
  if (!safe.empty()) safe.pop_back();
  return safe;
}

}  // namespace

void print(std::string_view text) { put_result(harmless(text)); }

void print_json(const Node& node) { put_result(write_json(node, JsonStyle::indented) + '\n'); }

void tell(std::string_view text) { put(stderr, harmless(text)); }

void show_progress(std::string_view line) {
  if (isatty(STDERR_FILENO) != 0) put(stderr, "\r\x1b[K" + harmless(line));
}

bool is_interactive() { return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0; }

void clear_screen() { put(stderr, "\x1b[H\x1b[2J"); }

std::optional<std::string> read_line() {
  constexpr std::size_t longest = 1 << 16;
  std::string line;
  for (int letter = std::getchar(); letter != '\n'; letter = std::getchar()) {
    if (letter == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() == longest) throw std::runtime_error("a line is past the limit of 64 KB");
    line += static_cast<char>(letter);
  }
  return line;
}

std::string file_name(const std::string& path) { return path == "-" ? "stdin" : path; }

std::string read_file(const std::string& path, std::size_t most_bytes) {
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) fail_to("read", path);
  if (std::feof(file) != 0) throw std::runtime_error("standard input can stand for only one file");
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
    bytes.append(block.data(), count);
    if (bytes.size() > most_bytes) {
      throw std::runtime_error(
          fill_in("{} is past the limit of {} MB", {file_name(path), most_bytes >> 20}));
    }
  }
  if (std::ferror(file) != 0) fail_to("read", file_name(path));
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    // A device or a pipe cannot be replaced.
    const File file(std::fopen(path.c_str(), "wb"));
    if (!file || !put(file.get(), bytes)) fail_to("write", path);
    return;
  }
  if (fs::exists(old) && access(path.c_str(), W_OK) != 0) fail_to("write", path);
  const std::string target = fs::exists(old) ? fs::canonical(path).string() : path;
  const std::string draft = fill_in("{}.{}.tmp", {target, getpid()});
  const File file(std::fopen(draft.c_str(), "wbx"));
  if (!file) fail_to("write", path);
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (put(file.get(), bytes) && fsync(fileno(file.get())) == 0 &&
      std::rename(draft.c_str(), target.c_str()) == 0) {
    return;
  }
  const int cause = errno;
  std::remove(draft.c_str());
  errno = cause;
  fail_to("write", path);
}

}  // namespace attrition::engine::cli
