#pragma once

#include <string>
#include <string_view>

#include "common/base/words.h"
#include "proto/journal/record.pb.h"

namespace vedette::scenario {

inline constexpr int kScenarioFormat = 1;

struct Reading {
  journal::Scenario scenario;
  Lines warnings;
};

/// Throws a Failure that lists every problem, with `file` and its line.
Reading read_scenario(std::string_view bytes, const std::string& file);

}  // namespace vedette::scenario
