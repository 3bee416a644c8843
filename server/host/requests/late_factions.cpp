#include "server/host/requests/late_factions.h"

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/platoon/platoons.h"
#include "server/scenario/factions/faction_reader.h"

namespace vedette::host {
namespace {

/// Reads the file's one faction. Throws a Failure.
wire::Faction faction_in(const umpire::Attachment& file) {
  const std::string name = printable(file.name().substr(0, limits::kNameCharacters));
  if (file.content().size() > limits::kFactionFileBytes) {
    throw Failure("{} is over the limit of {} KiB for a faction's file.", name,
                  limits::kFactionFileBytes / limits::kKibibyte);
  }
  const Repeated<wire::Faction> factions = scenario::read_faction_file(file.content(), name);
  if (factions.size() != 1) {
    throw Failure("{} has {} factions. Save the one that is wanted in a file of its own.", name,
                  factions.size());
  }
  return factions[0];
}

MaybeRefusal add_faction_to(const Board& board, wire::Faction faction, wire::Enlistment& joiner) {
  const wire::Faction* namesake = find_by(
      board.setting().platoons().factions(),
      [](const wire::Faction& one) { return fold_case(one.name()); }, fold_case(faction.name()));
  if (namesake == nullptr || namesake->came_late()) {
    faction.set_came_late(true);
  }
  joiner.set_faction(faction.name());
  if (namesake == nullptr) {
    *joiner.mutable_new_faction() = std::move(faction);
  } else if (!same(*namesake, faction)) {
    return refuse(Refusal::NAME_TAKEN,
                  "This campaign already has a different faction called {}. Give the new one "
                  "another name in its file.",
                  quote(namesake->name()));
  }
  return kAllowed;
}

}  // namespace

MaybeRefusal attach_faction(const Board& board, umpire::Ruling& ruling) {
  const std::unique_ptr<umpire::Attachment> file{ruling.release_attachment()};
  if (!ruling.has_add_platoon()) {
    return kAllowed;
  }
  wire::Enlistment& joiner = *ruling.mutable_add_platoon();
  joiner.clear_new_faction();
  if (file) {
    try {
      return add_faction_to(board, faction_in(*file), joiner);
    } catch (const Failure& failure) {
      return refuse(Refusal::FILE_ERROR, "{}", failure.what());
    }
  }
  const wire::Faction* built_in =
      find_by(scenario::built_in_factions(), &wire::Faction::name, joiner.faction());
  return built_in == nullptr || find_faction(board, joiner.faction()) != nullptr
             ? kAllowed
             : add_faction_to(board, *built_in, joiner);
}

}  // namespace vedette::host
