#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "attrition/error.hpp"
#include "document/messages.hpp"
#include "document/node.hpp"

namespace attrition::engine {

/// The errors and warnings of one load, and the texts that they point into.
class Findings {
 public:
  /// Returns the number by which a Place refers to `text`.
  std::uint32_t add_source(std::string file, std::string text);
  [[nodiscard]] std::string_view text(std::uint32_t source) const { return sources_[source]->text; }

  /// Gives up, as `refuse` does, once there are too many errors to be of use.
  void error(ErrorAt<Place> place, std::string message);
  void warn(Place place, std::string message);
  /// An error if `count` is above `limit`. Returns whether it is within.
  bool within_limit(Place place, std::size_t count, int limit, std::string_view things);
  /// The same for a limit past which loading cannot go on: it gives up, as `refuse` does.
  void require_within_limit(Place place, std::size_t count, int limit, std::string_view things);

  /// Where byte `offset` of a string's value was written, allowing for quotes and escapes.
  [[nodiscard]] Place place_in(const Node& string, std::size_t offset) const;

  [[nodiscard]] bool failed() const { return has_messages && errors_ > 0; }
  [[nodiscard]] bool takes_warnings() const {
    return has_messages && found_.size() - errors_ < max_of_a_kind;
  }
  /// Errors, then warnings, each in the order of the text.
  [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
  /// Throws an Error with every diagnostic.
  [[noreturn]] void refuse() const;

  bool stops_at_first_error = false;

 private:
  static constexpr std::size_t max_of_a_kind = 100;

  struct Source {
    std::string file;
    std::string text;
    /// The place of every 4,096th byte, so that even a 2 MB line is searched quickly.
    std::vector<Place> milestones;
  };
  struct Finding {
    Diagnostic::Severity severity;
    Place place;
    std::string message;
  };

  bool add(Finding finding);
  [[nodiscard]] std::size_t offset_of(Place place) const;
  [[nodiscard]] std::string excerpt(Place place) const;

  std::vector<std::unique_ptr<Source>> sources_;  ///< Each stays put, for `text`.
  std::vector<Finding> found_;
  std::size_t errors_ = 0;
  std::size_t attempts_ = 0;  ///< Errors, counting repeats, which cost time too.
  bool gave_up_ = false;
};

}  // namespace attrition::engine
