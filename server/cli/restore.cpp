#include "server/cli/restore.h"

#include <functional>
#include <iostream>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/hosting/folder_control.h"
#include "server/hosting/restoring.h"

namespace vedette::cli {
namespace {

void rebuild_folder(
    const Options& options,
    const std::function<hosting::RestoreOutcome(const store::DataFolder&)>& rebuild) {
  const store::DataFolder folder = folder_of(options);
  const std::optional<File> lock = hosting::lock_unless_served(folder);
  if (!lock) {
    throw Failure(
        "Stop the server first, or use the host's page. Players' clients wait, and reconnect by "
        "themselves.");
  }
  const hosting::RestoreOutcome outcome = rebuild(folder);
  std::cout << join(texts_of(outcome.done, printable), "\n") << std::endl;
  if (!outcome.failures.empty()) {
    throw Failure("{}", join(outcome.failures, "\n"));
  }
}

}  // namespace

void restore_backup(const Options& options) {
  rebuild_folder(options, [&options](const store::DataFolder& folder) {
    return hosting::restore(folder, options.file, options.campaign);
  });
}

void recover_folder(const Options& options) {
  rebuild_folder(options, hosting::recover);
}

}  // namespace vedette::cli
