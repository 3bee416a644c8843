#pragma once

#include "common/text/reports/message_json.h"
#include "server/scenario/scenario_reader.h"

namespace vedette::admin {

/// Files that the host has chosen in the browser. Each function throws a Failure.

/// From its "name", and its bytes in "hex".
scenario::Attachment uploaded_file(const Json& file);

/// A scenario with the files that it names, or a built-in one.
struct Upload {
  scenario::Attachment scenario;
  /// It reaches nothing on this machine.
  scenario::Opener open;
};

/// From "builtIn" or "files".
Upload upload_in(const Json& query);
scenario::LoadedScenario read_upload(const Json& query);

}  // namespace vedette::admin
