#include "attrition/error.hpp"

namespace attrition {

std::string to_string(const Diagnostic& diagnostic) {
  std::string text = diagnostic.file;
  if (diagnostic.line > 0) {
    text += ':' + std::to_string(diagnostic.line) + ':' + std::to_string(diagnostic.column);
  }
  if (!text.empty()) text += ": ";
  if (diagnostic.severity == Diagnostic::Severity::warning) text += "warning: ";
  text += diagnostic.message;
  if (!diagnostic.excerpt.empty()) text += '\n' + diagnostic.excerpt;
  return text;
}

}  // namespace attrition
