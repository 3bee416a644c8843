#pragma once

#include <filesystem>

#include "proto/journal/record.pb.h"

namespace vedette::store {

/// The folder beside a campaign's automatic backups, which holds each of its pictures once for all
/// of them. A file is named by its hash.
class PictureFolder {
 public:
  static PictureFolder beside(const std::filesystem::path& backup) {
    return PictureFolder{backup.parent_path() / "pictures"};
  }

  bool exists() const { return std::filesystem::is_directory(path_); }

  /// Moves any picture out of the record, and mends its file if that is damaged. Throws a Failure.
  void take_from(journal::Record& record) const;
  /// Returns true if it has put a picture back. A record whose file is missing or damaged stays as
  /// it is, and will not load.
  bool give_back_to(journal::Record& record) const;
  /// Copies the pictures that the other folder lacks. Throws a Failure.
  void copy_to(const PictureFolder& other) const;

 private:
  explicit PictureFolder(std::filesystem::path path) : path_(std::move(path)) {}

  std::filesystem::path path_;
};

}  // namespace vedette::store
