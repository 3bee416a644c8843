#pragma once

#include <string>
#include <string_view>

#include "common/base/words.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/files/diagnostics.h"

namespace vedette::scenario {

class Document;

inline constexpr int kScenarioFormat = 1;

struct LoadedScenario {
  journal::Scenario scenario;
  std::vector<Diagnostic> warnings;
};

/// Throws a Failure that lists every problem, with `file` and its line.
LoadedScenario read_scenario(std::string_view bytes, const std::string& file);
/// The same, with what it names from `open`.
LoadedScenario read_scenario(std::string_view bytes, const std::string& file, const Opener& open);
/// As much as can be made of it, leaving its problems in the document.
journal::Scenario read_as_far_as_possible(Document& document, const Opener& open);

}  // namespace vedette::scenario
