#include "server/rules/platoon/muster.h"

#include <string>
#include <string_view>

#include "common/platoon/items.h"
#include "common/protocol/repeated.h"
#include "server/rules/platoon/tables.h"

namespace vedette::rules {
namespace {
constexpr std::string_view kLentMortar = "Lent mortar";

/// Decides whether lost kit returns. Returns true if a mortar is lent in its place.
bool muster_lost_kit(RosterEditor& editor, Item& item, int number) {
  const bool just_lost = item.age() == 1;
  if (item.kind() == Item::ARTILLERY && just_lost) {
    return editor.roll_favours(item, wire::Roll::LOAN, number, wire::Note::LOAN_GRANTED,
                               wire::Note::LOAN_REFUSED);
  }
  if (item.kind() == Item::MORTAR || item.kind() == Item::HMG ||
      (item.kind() == Item::VEHICLE && !just_lost)) {
    item.set_out(!editor.roll_favours(item, wire::Roll::RETURN, number, wire::Note::RETURNS,
                                      wire::Note::STAYS_OUT));
  } else {
    item.set_out(just_lost);
    item.clear_roll();
    editor.add_note(just_lost ? wire::Note::STAYS_OUT : wire::Note::RETURNS, item.name());
  }
  if (!item.out()) {
    item.clear_age();
  }
  return false;
}
}  // namespace

void muster(RosterEditor& editor, int number) {
  // The roster lists a platoon's own kit first, and then what it has captured, in that order.
  for (const std::string& name : texts_of(editor.platoon().items(), &Item::name)) {
    Item& item = *editor.item(name);
    if (item.out() && muster_lost_kit(editor, item, number)) {
      Item mortar = make_item(kLentMortar, Item::MORTAR);
      mortar.set_origin(Item::LENT);
      *mortar.mutable_roll() = item.roll();
      editor.add(mortar);
    } else if (item.origin() == Item::CAPTURED && item.age() > 1 &&
               !editor.roll_favours(item, wire::Roll::KEEP, number, wire::Note::KEPT,
                                    wire::Note::CONFISCATED)) {
      editor.remove(name);
    }
  }
  roll_on_table(editor, wire::Roll::REST, number);
  editor.platoon().set_mustered(true);
}

}  // namespace vedette::rules
