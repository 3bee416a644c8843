#include "common/platoon/platoons.h"

#include <algorithm>
#include <set>
#include <string>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "common/protocol/unlisted.h"

namespace vedette {
namespace {

MaybeRefusal check_section(const Platoon& platoon, const std::string& name) {
  const Strings sections = names_of(platoon, Item::SECTION);
  if (contains(sections, name)) {
    return kAllowed;
  }
  return refuse_unknown("section of " + platoon.name(), name, sections);
}

MaybeRefusal check_upgrade(const Platoon& platoon, const Item& item) {
  if (lasting_class(item) != wire::VETERAN) {
    return kAllowed;
  }
  return refuse(Refusal::TOP_CLASS,
                "{}'s {} is already veteran, and there is no higher class. Pick another reward.",
                platoon.name(), item.name());
}

}  // namespace

const wire::Faction* find_faction(const Board& board, std::string_view name) {
  return find_by(board.setting().platoons().factions(), &wire::Faction::name, name);
}

const Item* find_item(const Platoon& platoon, std::string_view name) {
  return find_by(platoon.items(), &Item::name, name);
}

Refusal refuse_unknown_item(const Platoon& platoon, std::string_view name) {
  return refuse_unknown("item of " + platoon.name(), name, texts_of(platoon.items(), &Item::name));
}

Strings names_of(const Platoon& platoon, Item::Kind kind) {
  Strings names;
  for (const Item& item : platoon.items()) {
    if (item.kind() == kind) {
      names.push_back(item.name());
    }
  }
  return names;
}

Strings late_sections(const Platoon& platoon) {
  Strings fielded = names_of(platoon, Item::SECTION);
  std::erase_if(fielded,
                [&](const std::string& name) { return !is_fielded(*find_item(platoon, name)); });
  Strings late = fielded;
  std::ranges::reverse(late);
  std::ranges::stable_partition(
      late, [&](const std::string& name) { return contains(platoon.late_choice(), name); });
  late.resize(std::min(late.size(), static_cast<std::size_t>(platoon.late())));
  std::erase_if(fielded, [&](const std::string& name) { return !contains(late, name); });
  return fielded;
}

int battle_owed_for(const Platoon& platoon, wire::Choice::Kind kind) {
  const wire::Choice* choice = owed_choice(platoon, kind);
  return choice == nullptr ? 0 : choice->battle();
}

const wire::Choice* owed_choice(const Platoon& platoon, wire::Choice::Kind kind) {
  return find_by(platoon.owed(), &wire::Choice::kind, kind);
}

wire::Reward make_reward(wire::Reward::Kind kind, const std::string& name) {
  wire::Reward reward;
  reward.set_kind(kind);
  reward.set_name(name);
  return reward;
}

std::vector<wire::Reward> reward_options(const wire::Faction& faction, const Platoon& platoon) {
  std::vector options{make_reward(wire::Reward::COMMANDER)};
  for (const std::string& section : names_of(platoon, Item::SECTION)) {
    options.push_back(make_reward(wire::Reward::SECTION, section));
  }
  for (const std::string& specialist : faction.specialists()) {
    options.push_back(make_reward(wire::Reward::SPECIALIST, specialist));
  }
  options.push_back(make_reward(wire::Reward::ROLL));
  std::erase_if(options, [&](const wire::Reward& reward) {
    return check_reward(faction, platoon, reward).has_value();
  });
  return options;
}

Strings veteran_sections(const Platoon& platoon) {
  Strings names = names_of(platoon, Item::SECTION);
  std::erase_if(names, [&](const std::string& name) {
    return lasting_class(*find_item(platoon, name)) != wire::VETERAN;
  });
  return names;
}

MaybeRefusal check_reward(const wire::Faction& faction, const Platoon& platoon,
                          const wire::Reward& reward) {
  switch (reward.kind()) {
    case wire::Reward::COMMANDER: return check_upgrade(platoon, platoon.items(0));
    case wire::Reward::SECTION:
      if (auto refusal = check_section(platoon, reward.name())) {
        return refusal;
      }
      return check_upgrade(platoon, *find_item(platoon, reward.name()));
    case wire::Reward::SPECIALIST:
      if (!contains(faction.specialists(), reward.name())) {
        return refuse_unknown("specialist on the list of " + faction.name(), reward.name(),
                              Strings{faction.specialists().begin(), faction.specialists().end()});
      }
      return check_room_for_item(platoon);
    case wire::Reward::ROLL: return kAllowed;
    case VEDETTE_UNLISTED(wire::Reward::Kind): break;
  }
  return refuse(Refusal::BAD_REQUEST, "A reward is commander, section, specialist or roll.");
}

MaybeRefusal check_demotion(const Platoon& platoon, const wire::Demotion& demotion) {
  if (auto refusal = check_section(platoon, demotion.section())) {
    return refusal;
  }
  if (const Strings veterans = veteran_sections(platoon); !contains(veterans, demotion.section())) {
    return refuse(Refusal::NOT_ALLOWED, "{} is not veteran. Choose {}.", demotion.section(),
                  list_of(veterans, "or"));
  }
  return kAllowed;
}

MaybeRefusal check_lateness(const Platoon& platoon, const wire::Lateness& lateness) {
  const Strings late = late_sections(platoon);
  if (late.empty()) {
    return refuse(Refusal::NOTHING_TO_DO, "No section of {} arrives late in its next game.",
                  platoon.name());
  }
  for (const std::string& name : lateness.sections()) {
    if (auto refusal = check_section(platoon, name)) {
      return refusal;
    }
    if (!is_fielded(*find_item(platoon, name))) {
      return refuse(Refusal::NOT_ALLOWED, "{} misses the game altogether. Choose another section.",
                    name);
    }
  }
  const std::set<std::string> different{lateness.sections().begin(), lateness.sections().end()};
  if (different.size() != late.size() || lateness.sections_size() != std::ssize(late)) {
    return refuse(Refusal::BAD_REQUEST,
                  "{} has {} arriving late. Name exactly that many, each once.", platoon.name(),
                  count_of(std::ssize(late), "section"));
  }
  return kAllowed;
}

MaybeRefusal check_room_for_item(const Platoon& platoon) {
  if (platoon.items_size() < limits::kRosterLines) {
    return kAllowed;
  }
  return refuse(Refusal::OVER_LIMIT, "{} already has the limit of {} lines on its roster.",
                platoon.name(), limits::kRosterLines);
}

}  // namespace vedette
