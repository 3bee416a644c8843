#include "server/rules/platoon/effects.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/platoon/dice_tables.h"

namespace vedette::rules {
namespace {

using wire::Effect;

bool may_withhold(const Platoon& platoon, const Item& item, Effect::Verb verb, bool one_game) {
  if (one_game && !is_fielded(item)) {
    return false;
  }
  if (verb == Effect::WITHHOLD_KIT) {
    return is_kit(item);
  }
  if (verb == Effect::WITHHOLD_SPECIALIST) {
    return item.kind() == Item::SPECIALIST;
  }
  // A platoon always keeps a section of its own to fight with.
  return item.kind() == Item::SECTION && any_of(platoon.items(), [&](const Item& other) {
           return &other != &item && other.kind() == Item::SECTION && is_fielded(other) &&
                  other.origin() == Item::OWN;
         });
}

/// Withholds the last listed item that fits.
bool withhold(RosterEditor& editor, const Effect& effect, const wire::Note& entry) {
  Repeated<Item>& items = *editor.platoon().mutable_items();
  const auto item = std::find_if(items.rbegin(), items.rend(), [&](const Item& one) {
    return matches_selector(one, effect.which()) &&
           may_withhold(editor.platoon(), one, effect.verb(), entry.one_game());
  });
  if (item == items.rend()) {
    return false;
  }
  editor.add_note(wire::Note::LEAVES, item->name()).set_one_game(entry.one_game());
  if (entry.one_game()) {
    item->set_withheld(true);
    *item->mutable_roll() = entry.roll();
  } else {
    editor.remove(item->name());
  }
  return true;
}

/// Raises the worst item that fits, or lowers the best.
bool change_class(RosterEditor& editor, const Effect& effect, const wire::Note& entry) {
  const auto before = [&](const Item& item) {
    return entry.one_game() ? item.class_() : lasting_class(item);
  };
  const auto after = [&](const Item& item) {
    return effect.to() == wire::NO_CLASS ? shifted(before(item), effect.by()) : effect.to();
  };
  std::vector<Item*> candidates;
  for (Item& item : *editor.platoon().mutable_items()) {
    if (has_class(item) && matches_selector(item, effect.which()) && after(item) != before(item)) {
      candidates.push_back(&item);
    }
  }
  if (candidates.empty()) {
    return false;
  }
  Item& item = *std::ranges::min(candidates, {}, [&](const Item* one) {
    return after(*one) > before(*one) ? before(*one) : -before(*one);
  });
  editor.set_class(item, after(item), entry.one_game());
  *item.mutable_roll() = entry.roll();
  return true;
}

/// Adds men to the smallest section that fits, or takes them from the largest.
bool add_men(RosterEditor& editor, const Effect& effect, const wire::Note& entry) {
  const int men = min_of(effect.men());
  std::vector<Item*> candidates;
  for (Item& item : *editor.platoon().mutable_items()) {
    if (item.has_men() && matches_selector(item, effect.which()) &&
        (is_fielded(item) || !entry.one_game())) {
      candidates.push_back(&item);
    }
  }
  if (candidates.empty()) {
    return false;
  }
  Item& item = *std::ranges::min(
      candidates, {}, [men](const Item* one) { return men > 0 ? one->men() : -one->men(); });
  const auto changed = [men](int before) { return std::clamp(before + men, 1, limits::kMen); };
  if (entry.one_game() && !item.has_usual_men()) {
    item.set_usual_men(item.men());
  } else if (!entry.one_game() && item.has_usual_men()) {
    item.set_usual_men(changed(item.usual_men()));
  }
  item.set_men(changed(item.men()));
  *item.mutable_roll() = entry.roll();
  wire::Note& note = editor.add_note(wire::Note::CHANGES_MEN, item.name());
  note.set_count(item.men());
  note.set_one_game(entry.one_game());
  return true;
}

/// Returns false if the roster has nothing that the effect could change.
bool try_effect(RosterEditor& editor, const Effect& effect, const wire::Note& entry) {
  if (effect.verb() == Effect::CHANGE_CLASS) {
    return change_class(editor, effect, entry);
  }
  if (effect.verb() == Effect::ADD_MEN) {
    return add_men(editor, effect, entry);
  }
  if (effect.verb() != Effect::ADD) {
    return withhold(editor, effect, entry);
  }
  Item item = effect.item();
  item.set_origin(entry.one_game() ? Item::LENT : Item::OWN);
  *item.mutable_roll() = entry.roll();
  editor.add(item);
  return true;
}

}  // namespace

void take_effect(RosterEditor& editor, const Effect& effect, const wire::Note& entry) {
  if (try_effect(editor, effect, entry)) {
    return;
  }
  wire::Note& note = editor.add_note(wire::Note::NO_EFFECT, effect.which());
  if (effect.verb() == Effect::ADD_MEN) {
    note.set_text("No section that fits has a headcount to change.");
  }
}

}  // namespace vedette::rules
