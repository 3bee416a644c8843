#include "server/rules/platoon/choices.h"

#include <fmt/format.h>

#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/unlisted.h"
#include "server/rules/platoon/tables.h"

namespace vedette::rules {
namespace {
bool owes(const Platoon& platoon, wire::Choice::Kind kind, int battle) {
  return any_of(platoon.owed(), [&](const wire::Choice& choice) {
    return choice.kind() == kind && choice.battle() == battle;
  });
}

void discharge(Platoon& platoon, wire::Choice::Kind kind, int battle) {
  erase_where(*platoon.mutable_owed(), [&](const wire::Choice& choice) {
    return choice.kind() == kind && choice.battle() == battle;
  });
}

void upgrade(RosterEditor& editor, Item& item) {
  editor.set_class(item, shifted(lasting_class(item), 1));
}
}  // namespace

MaybeRefusal take_reward(RosterEditor& editor, const wire::Reward& reward) {
  Platoon& platoon = editor.platoon();
  if (!owes(platoon, wire::Choice::REWARD, reward.battle())) {
    return refuse(Refusal::NOTHING_TO_DO,
                  "{} has no reward to pick. A win earns one, and only one.", platoon.name());
  }
  if (auto refusal = check_reward(editor.faction(), platoon, reward)) {
    return refusal;
  }
  discharge(platoon, wire::Choice::REWARD, reward.battle());
  switch (reward.kind()) {
    case wire::Reward::COMMANDER: upgrade(editor, *platoon.mutable_items(0)); break;
    case wire::Reward::SECTION: upgrade(editor, *editor.item(reward.name())); break;
    case wire::Reward::SPECIALIST: editor.add(make_item(reward.name(), Item::SPECIALIST)); break;
    case wire::Reward::ROLL: roll_on_table(editor, wire::Roll::REWARD, reward.battle()); break;
    case VEDETTE_UNLISTED(wire::Reward::Kind): break;
  }
  return kAllowed;
}

MaybeRefusal demote(RosterEditor& editor, const wire::Demotion& demotion) {
  Platoon& platoon = editor.platoon();
  if (!owes(platoon, wire::Choice::DEMOTION, demotion.battle())) {
    return refuse(Refusal::NOTHING_TO_DO,
                  "{} has no section to give up. That follows a third defeat in a row.",
                  platoon.name());
  }
  if (auto refusal = check_demotion(platoon, demotion)) {
    return refusal;
  }
  discharge(platoon, wire::Choice::DEMOTION, demotion.battle());
  editor.set_class(*editor.item(demotion.section()), wire::RAW);
  return kAllowed;
}

MaybeRefusal choose_late(RosterEditor& editor, const wire::Lateness& lateness) {
  if (auto refusal = check_lateness(editor.platoon(), lateness)) {
    return refusal;
  }
  *editor.platoon().mutable_late_choice() = lateness.sections();
  return kAllowed;
}

void demote_if_forced(RosterEditor& editor) {
  while (const wire::Choice* owed = owed_choice(editor.platoon(), wire::Choice::DEMOTION)) {
    const Strings veterans = veteran_sections(editor.platoon());
    if (veterans.size() > 1) {
      return;
    }
    discharge(editor.platoon(), wire::Choice::DEMOTION, owed->battle());
    if (!veterans.empty()) {
      editor.set_class(*editor.item(veterans.front()), wire::RAW);
    }
  }
}

void demote_if_overdue(RosterEditor& editor, const std::string& earlier_pick) {
  const wire::Choice* owed = owed_choice(editor.platoon(), wire::Choice::DEMOTION);
  if (owed == nullptr) {
    return;
  }
  const Strings veterans = veteran_sections(editor.platoon());
  wire::Demotion demotion;
  demotion.set_battle(owed->battle());
  demotion.set_section(contains(veterans, earlier_pick) ? earlier_pick : veterans.back());
  demote(editor, demotion);
  editor.chapter().mutable_notes()->rbegin()->set_text(
      fmt::format("for the defeat in battle {}", demotion.battle()));
}

}  // namespace vedette::rules
