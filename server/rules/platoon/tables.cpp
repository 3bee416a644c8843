#include "server/rules/platoon/tables.h"

#include <algorithm>
#include <vector>

#include "common/base/failure.h"
#include "common/platoon/items.h"
#include "common/terms/repeated.h"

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

/// It takes the last listed that fits.
bool withhold(Ledger& ledger, const Effect& effect, const wire::Note& entry) {
  Repeated<Item>& items = *ledger.platoon().mutable_items();
  const auto item = std::find_if(items.rbegin(), items.rend(), [&](const Item& one) {
    return answers_to(one, effect.which()) &&
           may_withhold(ledger.platoon(), one, effect.verb(), entry.one_game());
  });
  if (item == items.rend()) {
    return false;
  }
  ledger.note(wire::Note::LEAVES, item->name()).set_one_game(entry.one_game());
  if (entry.one_game()) {
    item->set_withheld(true);
    *item->mutable_roll() = entry.roll();
  } else {
    ledger.remove(item->name());
  }
  return true;
}

/// Of those that fit, a rise goes to the worst and a fall to the best.
bool change_class(Ledger& ledger, const Effect& effect, const wire::Note& entry) {
  const auto before = [&](const Item& item) {
    return entry.one_game() ? item.class_() : lasting_class(item);
  };
  const auto after = [&](const Item& item) {
    return effect.to() == wire::NO_CLASS ? shifted(before(item), effect.by()) : effect.to();
  };
  std::vector<Item*> candidates;
  for (Item& item : *ledger.platoon().mutable_items()) {
    if (has_class(item) && answers_to(item, effect.which()) && after(item) != before(item)) {
      candidates.push_back(&item);
    }
  }
  if (candidates.empty()) {
    return false;
  }
  Item& item = *std::ranges::min(candidates, {}, [&](const Item* one) {
    return after(*one) > before(*one) ? before(*one) : -before(*one);
  });
  ledger.set_class(item, after(item), entry.one_game());
  *item.mutable_roll() = entry.roll();
  return true;
}

/// False if the roster has nothing that it could touch.
bool take_effect(Ledger& ledger, const Effect& effect, const wire::Note& entry) {
  if (effect.verb() == Effect::CHANGE_CLASS) {
    return change_class(ledger, effect, entry);
  }
  if (effect.verb() != Effect::ADD) {
    return withhold(ledger, effect, entry);
  }
  Item item = effect.item();
  item.set_origin(entry.one_game() ? Item::LENT : Item::OWN);
  *item.mutable_roll() = entry.roll();
  ledger.add(item);
  return true;
}
}  // namespace

void roll_on_table(Ledger& ledger, wire::Roll::Purpose purpose, int occasion) {
  const wire::DiceTable& table =
      purpose == wire::Roll::SECOND_TABLE ? ledger.faction().table2() : ledger.faction().table1();
  const wire::Roll roll = ledger.roll(purpose, occasion, "", table.dice(), table.faces());
  const auto* entry = find_by(
      table.entries(),
      [total = total_of(roll)](const wire::DiceTable::Entry& one) {
        return one.lowest() <= total && total <= one.highest();
      },
      true);
  ensure(entry != nullptr, "a table has no gap");

  wire::Note& rolled = ledger.note(wire::Note::TABLE);
  *rolled.mutable_roll() = roll;
  rolled.set_text(entry->text());
  rolled.set_one_game(entry->one_game());
  *ledger.platoon().add_tidings() = rolled;
  for (const Effect& effect : entry->effects()) {
    if (!take_effect(ledger, effect, rolled)) {
      ledger.note(wire::Note::NO_EFFECT, effect.which());
    }
  }
}

void draw_up(Ledger& ledger, int occasion) {
  roll_on_table(ledger, wire::Roll::FIRST_TABLE, occasion);
  roll_on_table(ledger, wire::Roll::SECOND_TABLE, occasion);
}

}  // namespace vedette::rules
