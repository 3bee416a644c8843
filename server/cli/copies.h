#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "proto/journal/record.pb.h"

/// What can still be read of campaigns, in a database or its backups. A file that is Unreadable or
/// of a NewerFormat may hold more than any other, so those are thrown and never passed over.
namespace vedette::cli {

using Records = std::vector<journal::Record>;

/// One campaign in one file.
struct Copy {
  std::string name;
  std::filesystem::path file;
  /// Empty if its first record is lost.
  std::string fingerprint{};
  /// Those that can be read.
  Records records{};
  /// As they are stored, as far as they replay.
  Strings sound{};
  /// Why that is not all of them.
  std::string problem{};
};

bool is_same_campaign(const Copy& one, const Copy& other);
/// Whether its sound part goes on to a later moment.
bool is_later(const Copy& one, const Copy& other);

/// Throws Damaged if it cannot even list them.
std::vector<Copy> copies_in(const std::filesystem::path& file);

struct Remains {
  std::vector<Copy> copies;
  /// The file is damaged or gone, so it may have held more.
  bool may_lack_some = true;
};
Remains remains_of(const std::filesystem::path& file);

/// The newest that is whole, among files that are oldest first.
std::optional<Copy> newest_whole(const std::vector<std::filesystem::path>& shelf);

}  // namespace vedette::cli
