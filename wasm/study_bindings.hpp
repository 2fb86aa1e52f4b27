#pragma once

#include <memory>
#include <utility>

#include "bindings.hpp"
#include "lab/study.hpp"

// A study, a batch at a time. Each module that has one offers its own `begin_study`, `play_batch`
// and `play_and_add_batch`, since they differ in their questions and their bots.

namespace attrition::engine::bindings {

struct OpenStudy {
  explicit OpenStudy(std::unique_ptr<Study> made) : study(std::move(made)), runner(*study) {}

  std::unique_ptr<Study> study;
  BatchRunner runner;
};

inline Study& study_in(Request request) { return *held<OpenStudy>(request["study"])->study; }
inline BatchRunner& runner_in(Request request) { return held<OpenStudy>(request["study"])->runner; }

Batch batch_in(Request request);

/// Gives the batch's tallies, for another instance of the engine to add.
Node play_batch(Request request);

}  // namespace attrition::engine::bindings
