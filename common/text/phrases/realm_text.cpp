#include "common/text/phrases/realm_text.h"

#include <algorithm>

#include "common/army/forces.h"
#include "common/base/failure.h"
#include "common/base/grammar.h"
#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/map/terrain.h"
#include "common/protocol/side_parts.h"
#include "common/realm/event_tables.h"
#include "common/text/phrases/faction_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette {
namespace {

using wire::Consequences;

std::string tagged_phrase(const std::string& tag) {
  return tag.empty() ? "" : " tagged " + tag;
}

std::string target_phrase(const Consequences& consequences) {
  constexpr std::array<std::string_view, Consequences::Target_ARRAYSIZE> kTargets{
      "each formation", "one formation", "each unit", "one unit",
      "each town held", "one town held", "the town"};
  return std::string{kTargets.at(static_cast<std::size_t>(consequences.target()))} +
         tagged_phrase(consequences.tagged());
}

std::string more_or_fewer(int points) {
  return fmt::format("{} {}", count_of(std::abs(points), "point"), points > 0 ? "more" : "less");
}

std::string cost_change_phrase(const wire::CostChange& change) {
  std::string where = change.ground() == kRoadWord ? "along a road" : "into " + change.ground();
  if (change.ground().empty() || change.ground() == "open") {
    where = change.ground().empty() ? "off a road" : "into open ground";
  }
  return fmt::format("a step {} costs {}", where, more_or_fewer(change.by()));
}

Strings phrases_on_troops(const Consequences& consequences) {
  const std::string target = target_phrase(consequences);
  Strings phrases;
  if (const wire::Amount& sp = consequences.sp(); consequences.has_sp()) {
    phrases.push_back(fmt::format("{}{} {} {} SP",
                                  targets_towns(consequences) ? "each formation in " : "", target,
                                  sp.is_negative() ? "loses" : "regains up to", amount_text(sp)));
  }
  if (!consequences.remove_tag().empty()) {
    phrases.push_back(fmt::format("{} loses the tag {}", target, consequences.remove_tag()));
  }
  if (!consequences.give_tag().empty()) {
    phrases.push_back(fmt::format("{} gets the tag {}", target, consequences.give_tag()));
  }
  if (const wire::Troops& troops = consequences.bring_on(); consequences.has_bring_on()) {
    phrases.push_back(
        fmt::format("{} comes on with {} SP", troops.formation(), sp_of(troops.units())));
  }
  return phrases;
}

std::string upkeep_sentence(const std::string& resource, const wire::Upkeep& upkeep) {
  std::string loss = fmt::format("{}% of those that go unpaid are lost", upkeep.loss_percent());
  if (upkeep.loss_percent() % 100 == 0) {
    loss = upkeep.loss_percent() == 0 ? "none is lost for going unpaid"
                                      : "all that go unpaid are lost";
  }
  return fmt::format("Upkeep is {} {} a turn for {} in the field{}, and {}.", upkeep.cost(),
                     resource,
                     upkeep.per_sp() == 1 ? "each SP" : fmt::format("every {} SP", upkeep.per_sp()),
                     tagged_phrase(upkeep.tagged()), loss);
}

}  // namespace

std::string sums_phrase(const Sums& sums) {
  return list_of(texts_of(sums, [](const wire::Sum& sum) {
    return fmt::format("{} {}", sum.amount(), sum.resource());
  }));
}

std::string tags_phrase(const Tags& tags) {
  return join(texts_of(tags, [](const std::string& tag) { return ", " + tag; }), "");
}

std::string throw_phrase(const wire::Throw& thrown) {
  const std::string name =
      thrown.tens_and_units() ? "d66" : dice_name(thrown.dice_size(), thrown.faces());
  const int total = total_of(thrown) + thrown.plus();
  const bool is_plain = thrown.tens_and_units() || thrown.dice_size() == 1;
  const std::string faces =
      is_plain ? std::to_string(total_of(thrown))
               : list_of(texts_of(thrown.dice(), [](int die) { return std::to_string(die); }));
  return fmt::format("{}{}: {}{}", name,
                     thrown.has_plus() ? fmt::format("{:+}", thrown.plus()) : "", faces,
                     is_plain && !thrown.has_plus() ? "" : fmt::format(", making {}", total));
}

Strings consequence_phrases(const Consequences& consequences) {
  Strings phrases = texts_of(consequences.resources(), [&](const Consequences::Change& change) {
    return fmt::format("{} {} {}{}", change.by().is_negative() ? "loses" : "gains",
                       amount_text(change.by()), change.resource(),
                       targets_towns(consequences) ? " for " + target_phrase(consequences) : "");
  });
  append(phrases, phrases_on_troops(consequences));
  if (consequences.card_points() != 0) {
    phrases.push_back(
        fmt::format("cards give {} this turn", more_or_fewer(consequences.card_points())));
  }
  for (const wire::CostChange& change : consequences.step_costs()) {
    phrases.push_back(cost_change_phrase(change) + " this turn");
  }
  if (consequences.freeze() > 0) {
    phrases.push_back("frozen for " + count_of(consequences.freeze(), "card"));
  }
  return phrases;
}

std::string resource_sentences(const wire::Setting& setting, const wire::Resource& resource) {
  const auto& towns = setting.map().towns();
  const auto yielding = std::count_if(towns.begin(), towns.end(), [&](const wire::Town& town) {
    return amount_of(town.yields(), resource.name()) > 0;
  });
  Strings sentences{resource.is_public() ? "Everyone sees how much each side has."
                                         : "A side sees only its own."};
  if (yielding > 0) {
    sentences.push_back(
        fmt::format("{} it as each turn begins.",
                    count_of(yielding, "town") + (yielding == 1 ? " yields" : " yield")));
  }
  for (const wire::Upkeep& upkeep : resource.upkeep()) {
    sentences.push_back(upkeep_sentence(resource.name(), upkeep));
  }
  if (resource.replacement_cost() > 0) {
    sentences.push_back(
        fmt::format("Each SP of replacements costs {}.", resource.replacement_cost()));
  }
  if (resource.per_point() > 0) {
    sentences.push_back(
        fmt::format("Every {} that a side has scores a point.", resource.per_point()));
  }
  return join(sentences, " ");
}

std::string recruit_sentence(const wire::Recruit& recruit) {
  return fmt::format("{} can be raised for {} at a side's own town{}.", unit_phrase(recruit.unit()),
                     sums_phrase(recruit.cost()), tagged_phrase(recruit.tagged()));
}

std::string occasion_sentence(const wire::EventTable& table) {
  const std::array<std::string, wire::EventTable::Occasion_ARRAYSIZE> occasions{
      "when the umpire or another table calls for it", "as each turn begins", "on each joker",
      "when a side takes a town" + tagged_phrase(table.tagged())};
  const bool is_one_sides =
      table.occasion() == wire::EventTable::JOKER || table.occasion() == wire::EventTable::CAPTURE;
  const std::string whom = fmt::format("for {} side, {}", is_one_sides ? "that" : "each",
                                       table.is_public() ? "in the open" : "in secret");
  return fmt::format(
      "It is rolled {}{}, {}.", occasions.at(static_cast<std::size_t>(table.occasion())),
      table.seasons().empty() ? "" : " in " + list_of(texts_of(table.seasons(), std::identity{})),
      table.is_for_everyone() ? "once for everyone" : whom);
}

std::string conditions_sentence(const Board& board, const wire::Tally& card_points,
                                const wire::Rules& rules) {
  const int first = part_of(card_points, board.sides().front());
  const bool is_alike = std::ranges::all_of(
      board.sides(), [&](Side side) { return part_of(card_points, side) == first; });
  Strings phrases = texts_of(rules.cost_changes(), cost_change_phrase);
  for (const Side side : is_alike ? board.sides().first(1) : board.sides()) {
    if (const int points = part_of(card_points, side); points != 0) {
      phrases.push_back(fmt::format("{} cards give {}",
                                    is_alike ? "all" : side_possessive(board, side),
                                    more_or_fewer(points)));
    }
  }
  return phrases.empty() ? "" : fmt::format("On this turn {}.", list_of(phrases));
}

std::string siege_sentence(const Board& board, const wire::Siege& siege) {
  const std::string place = place_phrase(board, siege.town());
  if (siege.state() == wire::Siege::LIFTED) {
    return fmt::format("The siege of {} is over.", place);
  }
  if (siege.state() == wire::Siege::FALLEN) {
    return fmt::format("{} opens its gates to {}, after a siege of {}.", place,
                       side_name(board, siege.besieger()), count_of(siege.turns(), "turn"));
  }
  const wire::Town* town = board.town_at(siege.town());
  ensure(town != nullptr, "a siege is of a town");
  const int left = town->walls() - siege.turns();
  return fmt::format("{} {}, which {}.", side_subject(board, siege.besieger(), "besieges"), place,
                     left > 0
                         ? fmt::format("falls in {} unless it is relieved", count_of(left, "turn"))
                         : "holds out while its battle is open");
}

Strings dilemma_lines(const wire::Setting& setting, const wire::Dilemma& dilemma) {
  const TableEntry& entry = entry_behind(setting, dilemma);
  Strings lines{fmt::format("{}: {}", dilemma.table(), as_sentence(entry.text()))};
  for (int number = 1; const TableEntry& option : entry.options()) {
    lines.push_back(fmt::format("({}) {}", number++, entry_text(option)));
  }
  return lines;
}

}  // namespace vedette
