#pragma once

#include <string>
#include <string_view>

#include "common/crypto/draw.h"
#include "common/platoon/platoons.h"
#include "common/terms/repeated.h"
#include "server/rules/platoon/answers.h"
#include "server/rules/play/chance.h"

namespace vedette::rules {

/// Writes one chapter of a platoon's story: it changes a copy of the roster, and notes each change
/// with its dice. Nothing is emitted.
class RosterEditor {
 public:
  RosterEditor(const Board& board, Answers& answers, Platoon& platoon, wire::Chapter& chapter)
      : board_(board), answers_(answers), platoon_(platoon), chapter_(chapter) {}

  const Board& board() const { return board_; }
  Platoon& platoon() { return platoon_; }
  wire::Chapter& chapter() { return chapter_; }
  const wire::Faction& faction() const { return *find_faction(board_, platoon_.faction()); }
  /// Null if the roster has no such line.
  Item* item(std::string_view name) {
    return find_by(*platoon_.mutable_items(), &Item::name, name);
  }

  /// Throws Unanswered.
  wire::Roll ask(const wire::Question& question) { return answers_.to(platoon_, question); }
  wire::Note& note(wire::Note::Kind kind, const std::string& item = "");
  /// An even chance for one item, noted as one thing or the other.
  bool favours(Item& item, wire::Roll::Purpose purpose, int occasion, wire::Note::Kind yes,
               wire::Note::Kind no);

  /// Under a name that no other line has. `kind` is how it is noted.
  void add(Item item, wire::Note::Kind kind = wire::Note::JOINS);
  void remove(const std::string& name);
  void set_class(Item& item, wire::Class rank, bool one_game = false);

 private:
  const Board& board_;
  Answers& answers_;
  Platoon& platoon_;
  wire::Chapter& chapter_;
};

}  // namespace vedette::rules
