#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <tuple>

#include "proto/journal/record.pb.h"
#include "server/rules/state/game.h"

namespace vedette::host {

/// Returns the battle, whether it is open or closed, or null if there is none with that number.
const Battle* find_any_battle(const rules::Position& position, int number);

/// Holds the names, write-ups and photographs of a campaign's battles. They are no part of play, so
/// no rewind or undo changes them.
class StoryBook {
 public:
  void apply(const journal::Record& record);

  /// Returns all of the battle's story, whoever may read it.
  const wire::Story& whole_story(const Battle& battle) const;
  /// Returns as much of the battle's story as the seat may read.
  wire::Story story_for(const Board& board, const Battle& battle, const wire::Seat& reader) const;

  /// Returns null unless the photograph is in a write-up that the seat may read.
  const std::string* photograph_for(const rules::Game& game, const std::string& hash,
                                    const wire::Seat& reader) const;
  /// Returns the file of a photograph that a story names.
  const std::string& file_of(const wire::Photograph& photograph) const {
    return files_.at(photograph.hash());
  }
  bool has_file(const std::string& hash) const { return files_.contains(hash); }
  std::size_t file_bytes() const { return file_bytes_; }

 private:
  /// The key is the battle's number, card and area, since an undo frees a number for another
  /// battle.
  std::map<std::tuple<int, int, Area>, wire::Story> stories_;
  /// The key is the file's hash.
  std::map<std::string, std::string> files_;
  std::size_t file_bytes_ = 0;
};

inline bool has_published_part(const wire::Story& story) {
  return find_by(story.write_ups(), &wire::WriteUp::published, true) != nullptr;
}

inline const std::string& author_of(const wire::WriteUp& write_up) {
  return write_up.author().name();
}

inline bool is_blank(const wire::WriteUp& write_up) {
  return write_up.text().empty() && write_up.photographs().empty();
}

}  // namespace vedette::host
