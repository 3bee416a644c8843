#include "server/rules/platoon/roster_editor.h"

#include <utility>

#include <fmt/format.h>

#include "common/platoon/items.h"
#include "common/rulebook/numbers.h"

namespace vedette::rules {

wire::Note& RosterEditor::add_note(wire::Note::Kind kind, const std::string& item) {
  wire::Note& made = *chapter_.add_notes();
  made.set_kind(kind);
  made.set_item(item);
  return made;
}

bool RosterEditor::roll_favours(Item& item, wire::Roll::Purpose purpose, int occasion,
                                wire::Note::Kind yes, wire::Note::Kind no) {
  wire::Question question;
  question.mutable_roll()->set_purpose(purpose);
  question.mutable_roll()->set_occasion(occasion);
  question.mutable_roll()->set_item(item.name());
  question.set_dice(1);
  question.set_faces(kDefaultFaces);
  *question.mutable_item() = make_item(item.name(), item.kind());
  *item.mutable_roll() = ask(question);
  const bool favoured = total_of(item.roll()) >= kLowestFavour;
  *add_note(favoured ? yes : no, item.name()).mutable_roll() = item.roll();
  return favoured;
}

void RosterEditor::add(Item item, wire::Note::Kind kind) {
  if (const MaybeRefusal refusal = check_room_for_item(platoon_)) {
    add_note(wire::Note::NO_EFFECT, item.name()).set_text(refusal->message());
    return;
  }
  item.set_model(item.name());
  item.set_name(free_name(platoon_.items(), item));
  wire::Note& joined = add_note(kind, item.name());
  joined.set_class_(item.class_());
  joined.set_text(item.taken_from());
  joined.set_one_game(item.origin() == Item::LENT);
  *platoon_.add_items() = std::move(item);
  sort_roster(*platoon_.mutable_items());
}

void RosterEditor::remove(const std::string& name) {
  // `name` may belong to a line that is about to move.
  erase_by(*platoon_.mutable_items(), &Item::name, std::string{name});
}

void RosterEditor::set_class(Item& item, wire::Class rank, bool one_game) {
  if (!one_game) {
    item.clear_usual_class();
  } else if (item.usual_class() == wire::NO_CLASS) {
    item.set_usual_class(item.class_());
  }
  item.set_class_(rank);
  item.clear_roll();
  wire::Note& changed = add_note(wire::Note::CHANGES_CLASS, item.name());
  changed.set_class_(rank);
  changed.set_one_game(one_game);
}

}  // namespace vedette::rules
