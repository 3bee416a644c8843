#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/rulings.h"
#include "common/realm/event_tables.h"
#include "common/realm/resources.h"

namespace vedette::client {
namespace {

// The umpire's changes to resources and tags, and rolls on event tables.

using umpire::Ruling;

umpire::SetResource new_amount(Side side, const std::string& resource,
                               const takes::Figure& figure) {
  umpire::SetResource ruling;
  ruling.set_side(side);
  *ruling.mutable_sum() = make_sum(resource, figure.value);
  ruling.set_is_change(figure.is_change);
  return ruling;
}

Parameter<std::string> event_table() {
  return parameter("TABLE", {"Table", FormField::Type::kChoice}, [](ParseState& parse) {
    return parse.name("event table",
                      texts_of(parse.context.state.board.setting().event_tables(), name_of_table));
  });
}

CommandPlan plan_table_roll(const std::string& table, std::optional<Side> side) {
  Ruling ruling;
  ruling.mutable_roll_table()->set_table(table);
  ruling.mutable_roll_table()->set_side(side.value_or(wire::NO_SIDE));
  return {.request = ruling_request(ruling),
          .question = fmt::format("Roll on {}? What comes up is applied at once.", table)};
}

Parameter<wire::Tagging> tag_change() {
  const auto make = [](bool removes, const std::string& tag) {
    wire::Tagging tagging;
    tagging.set_removes(removes);
    tagging.set_tag(tag);
    return tagging;
  };
  return sequence(make,
                  choice<bool>("change", {"Change", FormField::Type::kChoice},
                               {{"add", false}, {"remove", true}}),
                  takes::word("TAG", "tag", "Tag"));
}

wire::Tagging unit_tagging(Side side, const Formation& formation, const std::string& unit,
                           wire::Tagging tagging) {
  tagging.set_side(side);
  tagging.set_formation(formation.name());
  tagging.set_unit(unit);
  return tagging;
}

wire::Tagging formation_tagging(Side side, const Formation& formation,
                                const wire::Tagging& tagging) {
  return unit_tagging(side, formation, "", tagging);
}

wire::Tagging town_tagging(Area town, wire::Tagging tagging) {
  tagging.set_town(town);
  return tagging;
}

/// Tags can be typed in any campaign, but are on the menu only where rules may pick by them.
std::vector<MenuItemSpec> tag_entry(int rank, std::string_view title) {
  return {{.rank = rank,
           .title = title,
           .hint = "Add or remove a word such as Veteran",
           .is_offered = [](const wire::Setting& setting) {
             return !setting.resources().empty() || !setting.event_tables().empty();
           }}};
}

}  // namespace

std::vector<CommandSpec> realm_corrections() {
  const auto whom =
      takes::side_or<Side>("side", {"For", FormField::Type::kChoice},
                           {{"all", wire::NO_SIDE}, {"SIDE", {}}}, [](Side side) { return side; });
  return {
      declare_ruling(
          {.name = "set-resource",
           .purpose = "Set how much a side has of a resource, or add to it or take from it",
           .entries = {{162, "Change a resource", "Set it, or change it by +1 or -2"}},
           .needs = check_has_resources},
          &Ruling::mutable_set_resource, "Change the resource?", new_amount, takes::side(),
          takes::resource(), takes::figure("AMOUNT", "amount", "Amount")),
      declare({.name = "roll-table",
               .purpose = "Roll on an event table now",
               .scope = ModeScope::kOnMap,
               .entries = {{163, "Roll on a table", "For one side, or for all"}},
               .needs = check_has_event_tables,
               .allowed_after_end = false},
              plan_table_roll, event_table(), optionally(whom)),
      declare_ruling({.name = "tag",
                      .purpose = "Add a tag to a formation, or remove one",
                      .entries = tag_entry(152, "Tag a formation")},
                     &Ruling::mutable_tag, "Change the tag?", formation_tagging, takes::army(),
                     takes::formation(), tag_change()),
      declare_ruling({.name = "tag-unit",
                      .purpose = "Add a tag to a unit, or remove one",
                      .scope = ModeScope::kWithUnits,
                      .entries = tag_entry(154, "Tag a unit")},
                     &Ruling::mutable_tag, "Change the tag?", unit_tagging, takes::army(),
                     takes::formation(), takes::unit(), tag_change()),
      declare_ruling({.name = "tag-town",
                      .purpose = "Add a tag to a town, or remove one, for all to see",
                      .entries = tag_entry(161, "Tag a town")},
                     &Ruling::mutable_tag, "Change the tag?", town_tagging,
                     takes::area().shown_as("TOWN").asked_as({{"Town", FormField::Type::kTown}}),
                     tag_change()),
  };
}

}  // namespace vedette::client
