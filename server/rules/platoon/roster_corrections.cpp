#include "server/rules/platoon/roster_corrections.h"

#include <string>

#include "common/base/unicode.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/unlisted.h"
#include "common/rulebook/numbers.h"

namespace vedette::rules {
namespace {
using wire::Correction;

MaybeRefusal check_class_given(const Item& item, wire::Class rank) {
  if (!has_class(item) && rank != wire::NO_CLASS) {
    return refuse(Refusal::BAD_REQUEST, "{} has no class. Only commanders and sections do.",
                  item.name());
  }
  if (has_class(item) && !contains(kClasses, rank)) {
    return refuse(Refusal::BAD_REQUEST, "Give {} a class: raw, irregular, regular or veteran.",
                  item.name());
  }
  return kAllowed;
}

MaybeRefusal check_line_name(const Platoon& platoon, const std::string& name) {
  return check_new_name("line", name, texts_of(platoon.items(), &Item::name));
}

MaybeRefusal add_line(RosterEditor& editor, const Item& given) {
  const Item item = make_item(tidy(given.name()), given.kind(), given.class_());
  if (!Item::Kind_IsValid(item.kind()) || item.kind() == Item::COMMANDER) {
    return refuse(Refusal::BAD_REQUEST, "Add a section, a specialist or kit.");
  }
  for (const MaybeRefusal& refusal :
       {check_line_name(editor.platoon(), item.name()), check_class_given(item, item.class_()),
        check_room_for_item(editor.platoon())}) {
    if (refusal) {
      return refusal;
    }
  }
  editor.add(item);
  return kAllowed;
}

MaybeRefusal remove_line(RosterEditor& editor, const Item& item) {
  const bool has_fellow = any_of(editor.platoon().items(), [&](const Item& other) {
    return &other != &item && other.kind() == item.kind() && other.origin() == Item::OWN;
  });
  if (has_class(item) && !has_fellow) {
    return refuse(Refusal::NOT_ALLOWED, "A platoon keeps its commander and at least one section.");
  }
  editor.add_note(wire::Note::LEAVES, item.name());
  editor.remove(item.name());
  return kAllowed;
}

MaybeRefusal rename_line(Platoon& platoon, Item& item, const std::string& name) {
  if (auto refusal = check_line_name(platoon, name)) {
    return refusal;
  }
  std::replace(platoon.mutable_late_choice()->begin(), platoon.mutable_late_choice()->end(),
               item.name(), name);
  item.set_name(name);
  if (item.kind() == Item::SPECIALIST) {
    item.set_model(name);
  }
  return kAllowed;
}

MaybeRefusal reclass_line(RosterEditor& editor, Item& item, wire::Class rank) {
  if (auto refusal = check_class_given(item, rank)) {
    return refusal;
  }
  if (item.class_() == rank && lasting_class(item) == rank) {
    return refuse(Refusal::NOTHING_TO_DO, "{} already has that class.", item.name());
  }
  editor.set_class(item, rank);
  return kAllowed;
}

/// Puts the item out as if it had been lost in the last game.
MaybeRefusal put_out(Item& item) {
  if (!is_kit(item) || item.kind() == Item::OTHER || item.origin() != Item::OWN) {
    return refuse(Refusal::NOT_ALLOWED,
                  "{} cannot be out. Only a platoon's own vehicles, transport and weapons can.",
                  item.name());
  }
  if (item.out()) {
    return refuse(Refusal::NOTHING_TO_DO, "{} is already out.", item.name());
  }
  item.set_out(true);
  item.set_age(1);
  item.clear_roll();
  return kAllowed;
}

MaybeRefusal bring_back(Item& item) {
  if (is_fielded(item)) {
    return refuse(Refusal::NOTHING_TO_DO, "{} is not out.", item.name());
  }
  if (item.out()) {
    item.clear_age();
  }
  item.clear_out();
  item.clear_withheld();
  item.clear_roll();
  return kAllowed;
}

MaybeRefusal set_count(Platoon& platoon, const Correction& correction) {
  const bool defeats = correction.verb() == Correction::DEFEATS;
  const int max = defeats ? kDefeatsToSack - 1 : kMaxLate;
  if (correction.count() < 0 || correction.count() > max) {
    return refuse(Refusal::OVER_LIMIT, "Give a number from 0 to {}, not {}.", max,
                  correction.count());
  }
  if (correction.count() == (defeats ? platoon.streak() : platoon.late())) {
    return refuse(Refusal::NOTHING_TO_DO, "That is the count as it stands.");
  }
  if (defeats) {
    platoon.set_streak(correction.count());
  } else {
    platoon.set_late(correction.count());
  }
  return kAllowed;
}
}  // namespace

MaybeRefusal correct_roster(RosterEditor& editor, const Correction& correction) {
  if (correction.verb() == Correction::ADD) {
    return add_line(editor, correction.item());
  }
  if (correction.verb() == Correction::DEFEATS || correction.verb() == Correction::LATE) {
    return set_count(editor.platoon(), correction);
  }
  Item* item = editor.item(correction.item().name());
  if (item == nullptr) {
    return refuse_unknown_item(editor.platoon(), correction.item().name());
  }
  switch (correction.verb()) {
    case Correction::REMOVE: return remove_line(editor, *item);
    case Correction::RENAME:
      return rename_line(editor.platoon(), *item, tidy(correction.new_name()));
    case Correction::CLASS: return reclass_line(editor, *item, correction.item().class_());
    case Correction::OUT: return put_out(*item);
    case Correction::BACK: return bring_back(*item);
    case Correction::ADD:
    case Correction::DEFEATS:
    case Correction::LATE:
    case VEDETTE_UNLISTED(Correction::Verb): break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that correction.");
}

MaybeRefusal rename_own_line(RosterEditor& editor, const wire::Renaming& renaming) {
  Item* item = editor.item(renaming.item());
  if (item == nullptr) {
    return refuse_unknown_item(editor.platoon(), renaming.item());
  }
  const std::string model = item->model().empty() ? item->name() : item->model();
  if (auto refusal = rename_line(editor.platoon(), *item, renaming.name())) {
    return refusal;
  }
  item->set_model(model);
  return kAllowed;
}

}  // namespace vedette::rules
