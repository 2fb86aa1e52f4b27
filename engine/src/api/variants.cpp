#include "api/variants.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "sheets/teaching.hpp"
#include "views/diagnostic_list.hpp"

namespace attrition::engine {
namespace {

std::vector<Diagnostic> errors_with(const std::string& text, const std::string& file,
                                    const std::vector<std::string>& variants) {
  std::vector<Diagnostic> errors;
  try {
    load_ruleset(text, {.file = file, .variants = variants});
  } catch (const Error& error) {
    errors = error.diagnostics();
  }
  std::erase_if(errors, [](const Diagnostic& found) {
    return found.severity != Diagnostic::Severity::error;
  });
  return errors;
}

/// By place alone, since the spelling that a message suggests depends on what else was loaded.
bool is_among(const Diagnostic& error, const std::vector<Diagnostic>& errors) {
  return any_of(errors, [&](const Diagnostic& other) {
    return other.file == error.file && other.line == error.line && other.column == error.column;
  });
}

/// One that does not load alone may build on another, so it is tried on top of all the others. It
/// is not blamed for the errors that they bring.
std::vector<Diagnostic> errors_of_variant(const std::string& text, const LoadedRuleset& base,
                                          const std::string& name) {
  const std::string& file = base.options.file;
  const std::vector<Diagnostic> alone = errors_with(text, file, {name});
  if (alone.empty()) return {};
  std::vector<std::string> stack;
  for (const Member& other : base.written["variants"].members()) {
    if (other.key != name) stack.push_back(other.key);
  }
  const std::vector<Diagnostic> of_others = errors_with(text, file, stack);
  stack.push_back(name);
  std::vector<Diagnostic> errors = errors_with(text, file, stack);
  std::erase_if(errors, [&](const Diagnostic& error) {
    return is_among(error, of_others) && !is_among(error, alone);
  });
  return errors;
}

}  // namespace

void check_variants(const std::string& text, const LoadedRuleset& base) {
  std::span<const Member> variants = base.written["variants"].members();
  variants = variants.first(std::min(variants.size(), most_variants_checked));
  std::vector<Diagnostic> found;
  for (const Member& variant : variants) {
    for (Diagnostic& error : errors_of_variant(text, base, variant.key)) {
      error.message += fill_in(" (with the variant {})", {in_quotes(variant.key)});
      found.push_back(std::move(error));
    }
  }
  if (found.empty()) return;
  found.insert(found.end(), base.warnings.begin(), base.warnings.end());
  std::vector<std::string> messages;
  messages.reserve(found.size());
  for (const Diagnostic& diagnostic : found) messages.push_back(to_string(diagnostic));
  throw Error("ruleset", run_together(messages, "\n"), std::move(found));
}

std::vector<Diagnostic> all_warnings(const LoadedRuleset& ruleset) {
  std::vector<Diagnostic> warnings = sheet::drift_warnings(ruleset);
  warnings.insert(warnings.begin(), ruleset.warnings.begin(), ruleset.warnings.end());
  return warnings;
}

Node warnings_with_variants_checked(const std::string& text, const std::string& file) {
  const std::shared_ptr<const LoadedRuleset> base = load_ruleset(text, {.file = file});
  check_variants(text, *base);
  return diagnostic_list(all_warnings(*base));
}

}  // namespace attrition::engine
