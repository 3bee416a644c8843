#pragma once

#include <string>
#include <string_view>

#include "common/crypto/draw.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "server/rules/context/chance_source.h"
#include "server/rules/platoon/answer_source.h"

namespace vedette::rules {

/// Changes a copy of a platoon's roster for one action, and records each change with its dice in
/// the action's chapter. It emits nothing.
class RosterEditor {
 public:
  RosterEditor(const Board& board, AnswerSource& answers, Platoon& platoon, wire::Chapter& chapter)
      : board_(board), answers_(answers), platoon_(platoon), chapter_(chapter) {}

  const Board& board() const { return board_; }
  Platoon& platoon() { return platoon_; }
  wire::Chapter& chapter() { return chapter_; }
  const wire::Faction& faction() const { return *find_faction(board_, platoon_.faction()); }
  /// Returns null if the roster has no such line.
  Item* item(std::string_view name) {
    return find_by(*platoon_.mutable_items(), &Item::name, name);
  }

  /// Returns the answer to the question, or throws AnswerNeeded.
  wire::Roll ask(const wire::Question& question) { return answers_.answer(platoon_, question); }
  wire::Note& add_note(wire::Note::Kind kind, const std::string& item = "");
  /// Rolls an even chance for one item, adds a note of kind `yes` or `no`, and returns true for
  /// `yes`.
  bool roll_favours(Item& item, wire::Roll::Purpose purpose, int occasion, wire::Note::Kind yes,
                    wire::Note::Kind no);

  /// Adds the item under a name that no other line has, with a note of that kind.
  void add(Item item, wire::Note::Kind kind = wire::Note::JOINS);
  void remove(const std::string& name);
  void set_class(Item& item, wire::Class rank, bool one_game = false);

 private:
  const Board& board_;
  AnswerSource& answers_;
  Platoon& platoon_;
  wire::Chapter& chapter_;
};

}  // namespace vedette::rules
