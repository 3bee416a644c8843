#pragma once

#include <string>

#include "common/platform/files.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/world.h"

namespace vedette::test {

/// Returns the file that "gazette" saves. `edition` holds the words after the file's name.
inline std::string gazette_of(Peer& peer, const std::string& edition = "",
                              const std::string& name = "gazette.md") {
  const TemporaryFolder folder;
  peer(fmt::format("gazette \"{}\" {}", (folder.path() / name).generic_string(), edition));
  return read_file(folder.path() / name);
}

}  // namespace vedette::test
