#pragma once

#include "bindings.hpp"

namespace attrition::engine::bindings {

/// Gives what `answer` gives; or `{untrained}`, with what `begin_training` takes, where it would
/// first have had to train a bot. The request's `knowledge` is taken in beforehand.
Node unless_untrained(Request request, Node (*answer)(Request request));

template <Node (*Answer)(Request request)>
Node without_training(Request request) {
  return unless_untrained(request, Answer);
}

}  // namespace attrition::engine::bindings
