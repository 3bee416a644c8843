#include "server/rules/realm/tagging.h"

#include "common/realm/tags.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/realm_facts.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

Tags present_tags(const RuleContext& context, const wire::Tagging& tagging) {
  if (tagging.town() != wire::NO_AREA) {
    return tags_of(*context.board().town_at(tagging.town()), context.position().taggings);
  }
  const Formation& formation = *find_formation(context.army(tagging.side()), tagging.formation());
  const wire::Unit* unit = find_by(formation.units(), &wire::Unit::name, tagging.unit());
  return unit == nullptr ? formation.tags() : unit->tags();
}

}  // namespace

wire::Tagging of_town(const RuleContext& context, wire::Tagging tagging, Area town) {
  tagging.set_town(town);
  // Only the umpire hears what happens to the neutrals.
  const Side owner = is_side(town_owner(context, town)) ? town_owner(context, town) : wire::NEUTRAL;
  tagging.set_side(town_news(context.rules()) == wire::Rules::PUBLIC ? wire::NO_SIDE : owner);
  return tagging;
}

bool change_tag(RuleContext& context, const wire::Tagging& tagging) {
  Tags tags = present_tags(context, tagging);
  const bool changes = retag(tags, tagging);
  if (changes) {
    context.emit(facts::tagged(tagging));
  }
  return changes;
}

}  // namespace vedette::rules
