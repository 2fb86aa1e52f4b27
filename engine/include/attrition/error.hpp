#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace attrition {

/// One error or warning about a ruleset, a replay or another input.
struct Diagnostic {
  enum class Severity { error, warning };

  Severity severity = Severity::error;
  std::string file;
  int line = 0;    ///< From 1; 0 where the input has no lines.
  int column = 0;  ///< From 1, in characters.
  std::string message;
  std::string excerpt;  ///< The offending line, shortened if long, over a line with a caret.
};

/// `file:line:column: message`, then the excerpt.
std::string to_string(const Diagnostic& diagnostic);

/// Input that was refused. Whatever refused it is unchanged and goes on working.
class Error : public std::runtime_error {
 public:
  Error(std::string code, const std::string& message, std::vector<Diagnostic> diagnostics = {})
      : std::runtime_error(message), code_(std::move(code)), diagnostics_(std::move(diagnostics)) {}

  /// A stable word for the kind of refusal: `ruleset`, `action`, `replay`, `sheet` or `option`.
  [[nodiscard]] const std::string& code() const { return code_; }
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::string code_;
  std::vector<Diagnostic> diagnostics_;
};

}  // namespace attrition
