#include "ruleset/reading/findings.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "document/english.hpp"
#include "document/utf8.hpp"

namespace attrition::engine {
namespace {

constexpr std::size_t milestone_bytes = 4096;
constexpr std::size_t excerpt_width = 100;

bool precedes(Place a, Place b) {
  return std::tie(a.source, a.line, a.column) < std::tie(b.source, b.line, b.column);
}

/// How many bytes the escape at the start of `written` takes, where it stands for `code`.
std::size_t escape_length(std::string_view written, char32_t code) {
  if (written.starts_with("\\U")) return 10;
  if (written.starts_with("\\u")) return code > 0xffff ? 12 : 6;
  return 2;
}

}  // namespace

std::uint32_t Findings::add_source(std::string file, std::string text) {
  const auto number = static_cast<std::uint32_t>(sources_.size());
  std::vector<Place> milestones{{number, 1, 1}};
  for (std::size_t at = 0; has_messages && at + milestone_bytes < text.size();
       at += milestone_bytes) {
    milestones.push_back(place_after({&text[at], milestone_bytes}, milestones.back()));
  }
  sources_.push_back(
      std::make_unique<Source>(Source{std::move(file), std::move(text), std::move(milestones)}));
  return number;
}

bool Findings::add(Finding finding) {
  if (finding.place.source >= sources_.size()) finding.place = {};
  auto at = found_.begin();
  for (; at != found_.end() && at->severity <= finding.severity; ++at) {
    if (at->severity < finding.severity) continue;
    if (precedes(finding.place, at->place)) break;
    if (!precedes(at->place, finding.place) && at->message == finding.message) return false;
  }
  found_.insert(at, std::move(finding));
  return true;
}

void Findings::error(ErrorAt<Place> place, std::string message) {
  if (errors_ == max_of_a_kind || ++attempts_ > 10 * max_of_a_kind) {
    gave_up_ = true;
    refuse();
  }
  if (add({Diagnostic::Severity::error, place, std::move(message)})) ++errors_;
  if (stops_at_first_error) refuse();
}

void Findings::warn(Place place, std::string message) {
  if (takes_warnings()) add({Diagnostic::Severity::warning, place, std::move(message)});
}

bool Findings::within_limit(Place place, std::size_t count, int limit, std::string_view things) {
  if (count <= static_cast<std::size_t>(limit)) return true;
  error(place, "too many " + std::string(things) + ": the limit is " + with_commas(limit));
  return false;
}

void Findings::require_within_limit(Place place, std::size_t count, int limit,
                                    std::string_view things) {
  if (!within_limit(place, count, limit, things)) refuse();
}

std::size_t Findings::offset_of(Place place) const {
  const Source& source = *sources_[place.source];
  std::size_t mile = 0;
  while (mile + 1 < source.milestones.size() && precedes(source.milestones[mile + 1], place))
    ++mile;
  std::size_t at = mile * milestone_bytes;
  for (Place reached = source.milestones[mile]; at < source.text.size(); ++at) {
    const char byte = source.text[at];
    if (is_continuation_byte(byte)) continue;
    if (!precedes(reached, place) || (byte == '\n' && reached.line == place.line)) break;
    reached = place_after({&byte, 1}, reached);
  }
  return at;
}

Place Findings::place_in(const Node& string, std::size_t offset) const {
  if (!has_messages) return {};
  const Place start = string.place;
  if (start.line == 0 || start.source >= sources_.size() || text(start.source).empty())
    return start;
  const std::string_view written = text(start.source).substr(offset_of(start));
  const bool escapes = written.starts_with('"');
  std::size_t at = escapes || written.starts_with('\'') ? 1 : 0;
  if (written.starts_with(R"(""")") || written.starts_with("'''")) {
    at = written.substr(3).starts_with('\n') ? 4 : 3;
  }
  const std::string_view value = string.string();
  const std::size_t wanted = std::min(offset, value.size());
  for (std::size_t read = 0; at < written.size();) {
    const bool escaped = escapes && written[at] == '\\';
    if (escaped && written.substr(at + 1, 1).find_first_of(" \t\n") == 0) {
      at = written.find_first_not_of(" \t\n", at + 1);  // A line that ends in a backslash.
      continue;
    }
    if (read >= wanted) break;
    if (escaped) {
      const Character character = first_character(value.substr(read));
      at += escape_length(written.substr(at), character.code);
      read += character.bytes;
    } else {
      const std::string_view ahead = written.substr(at, wanted - read);
      const std::size_t plain = std::min(ahead.find('\\', 1), ahead.size());
      at += plain;
      read += plain;
    }
  }
  return place_after(written.substr(0, at), start);
}

std::string Findings::excerpt(Place place) const {
  const std::string_view whole = text(place.source);
  if (place.line == 0 || whole.empty()) return {};
  std::size_t start = offset_of(place);
  std::size_t before = 0;
  while (start > 0 && whole[start - 1] != '\n' && before < excerpt_width * 2 / 3) {
    if (!is_continuation_byte(whole[--start])) ++before;
  }
  const bool cut = start > 0 && whole[start - 1] != '\n';
  const std::string_view rest = whole.substr(start, 8 * excerpt_width);
  return (cut ? "…" : "") + printable(rest.substr(0, rest.find('\n')), excerpt_width) + '\n' +
         std::string(before + (cut ? 1 : 0), ' ') + '^';
}

std::vector<Diagnostic> Findings::diagnostics() const {
  if (!has_messages) return {};
  std::vector<Diagnostic> all;
  for (const auto& [severity, place, message] : found_) {
    all.push_back({severity, printable(sources_[place.source]->file, 1000),
                   static_cast<int>(place.line), static_cast<int>(place.column), message,
                   excerpt(place)});
  }
  if (gave_up_) {
    all.push_back({Diagnostic::Severity::error, printable(sources_[0]->file, 1000), 0, 0,
                   "too many errors: stopped after " + std::to_string(errors_), ""});
  }
  return all;
}

void Findings::refuse() const {
  std::vector<Diagnostic> all = diagnostics();
  std::string message;
  for (const Diagnostic& diagnostic : all) {
    message += (message.empty() ? "" : "\n") + to_string(diagnostic);
  }
  throw Error("ruleset", message, std::move(all));
}

}  // namespace attrition::engine
