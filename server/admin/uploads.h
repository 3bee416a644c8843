#pragma once

#include <string_view>

#include "proto/admin/files.pb.h"
#include "server/scenario/scenario_reader.h"

/// These functions read what the host has chosen or pasted in the browser. Each may throw a
/// Failure.
namespace vedette::admin {

/// Messages call pasted text by this name, where they would give a file's.
inline constexpr std::string_view kPastedTextName = "What was pasted";

/// Refuses a scenario, a roster or pasted text that is too large to read.
void check_file_size(std::string_view name, std::string_view bytes);

scenario::Attachment decode_upload(const UploadedFile& file);

/// A scenario's file, and access to the files that it names.
struct ScenarioFiles {
  scenario::Attachment scenario;
  /// The opener looks only among the uploads, and never on this machine's disk.
  scenario::AttachmentOpener open;
};

/// Finds the scenario among the uploaded files or the built-in ones.
ScenarioFiles scenario_files(const ScenarioSource& source);
scenario::LoadedScenario read_source(const ScenarioSource& source);

}  // namespace vedette::admin
