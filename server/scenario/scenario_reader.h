#pragma once

#include <string>
#include <string_view>

#include "common/base/words.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/files/diagnostics.h"

namespace vedette::scenario {

class TomlFile;

inline constexpr int kScenarioFormat = 1;

/// A scenario that has been read without problems, and any warnings about its files.
struct LoadedScenario {
  journal::Scenario scenario;
  std::vector<Diagnostic> warnings;
};

/// Reads a scenario, with its attachments from the disk beside `file`. Throws a Failure that lists
/// every problem, with its file and line.
LoadedScenario read_scenario(std::string_view bytes, const std::string& file);
/// Reads a scenario whose attachments come from `open`.
LoadedScenario read_scenario(std::string_view bytes, const std::string& file,
                             const AttachmentOpener& open);
/// Reads as much of a scenario as it can, and leaves the problems in the file's diagnostics.
journal::Scenario read_as_far_as_possible(TomlFile& toml_file, const AttachmentOpener& open);

}  // namespace vedette::scenario
