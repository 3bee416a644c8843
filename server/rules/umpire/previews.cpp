#include "server/rules/umpire/previews.h"

#include <exception>
#include <map>
#include <optional>

#include "common/orders/ruling_traits.h"
#include "common/reports/fact_traits.h"
#include "server/rules/context/fog.h"
#include "server/rules/context/stand_in_chance.h"
#include "server/rules/map/victory.h"
#include "server/rules/modes/automatic_steps.h"
#include "server/rules/modes/mode_rules.h"
#include "server/rules/umpire/rulings.h"

namespace vedette::rules {
namespace {

/// This exception stops a preview at the first card or die.
struct ChanceNeeded : std::exception {};

/// Returns whether somebody has seen or decided this, and cannot be made to forget it.
bool is_worth_listing(const journal::Event& event) {
  return is_ruling(event.fact()) || any_of(kPossibleSides, [&event](Side side) {
           return contains(event.told(), audience_of(side)) &&
                  traits_of(event.fact(), side).is_unforgettable;
         });
}

/// Returns how many defeats in a row each of the platoon's battles made, by the battle's number.
std::map<int, int> defeats_of(const Career* career) {
  std::map<int, int> defeats;
  for (const wire::Chapter& chapter :
       career == nullptr ? std::span<const wire::Chapter>{} : career->chapters) {
    if (chapter.has_engagement()) {
      const wire::Note* note = find_by(chapter.notes(), &wire::Note::kind, wire::Note::DEFEATS);
      defeats[chapter.engagement().battle()] = note == nullptr ? 0 : note->count();
    }
  }
  return defeats;
}

/// Adds the changes to runs of defeats (platoon rule 11). Results alone decide these, so they hold
/// whatever the dice.
void foresee_fates(const Position& before, const Position& after, umpire::Preview& preview) {
  for (const Career& career : after.careers) {
    std::map<int, int> were = defeats_of(find_career(before, career.name));
    for (const auto& [battle, defeats] : defeats_of(&career)) {
      if (defeats != were[battle] && std::max(defeats, were[battle]) > 1) {
        umpire::Fate& fate = *preview.add_fates();
        fate.set_platoon(career.name);
        fate.set_battle(battle);
        fate.set_defeats(defeats);
        fate.set_defeats_before(were[battle]);
      }
    }
  }
}

std::optional<wire::Ending::Cause> limit_ahead(const RuleContext& context) {
  return context.table().has_ending() ? std::nullopt
                                      : mode_rules_of(context).limit_reached(context);
}

/// Plays on until chance is needed, and adds any ending. `limit_before` had been reached without
/// the ruling.
void foresee_ending(RuleContext& context, std::optional<wire::Ending::Cause> limit_before,
                    umpire::Preview& preview) {
  try {
    run_automatic_steps(context);
  } catch (const ChanceNeeded&) {
    context.set_aftermath_of(0);
  }
  if (const std::optional<wire::Ending::Cause> limit = limit_ahead(context);
      limit && limit != limit_before) {
    mode_rules_of(context).finish(context, *limit, wire::UNDECIDED);
    preview.set_ends_later(true);
  }
  if (context.table().has_ending()) {
    *preview.mutable_ending() = context.table().ending();
  }
}

}  // namespace

MaybeRefusal preview_ruling(const Game& game, const umpire::Ruling& ruling,
                            umpire::Preview& preview) {
  if (!traits_of(ruling.kind_case()).has_preview) {
    return refuse(Refusal::NOT_ALLOWED, "Only a ruling on the game has a preview.");
  }
  Game copy = game;
  // The preview's facts and its "after" go as far as the first die, or the end of the ruling.
  const auto stop_showing = [&] {
    if (!preview.has_after()) {
      *preview.mutable_after() = truth_of(copy.position());
    }
  };
  StandInChance chance;
  chance.on_draw = [&] {
    preview.set_stops_at_dice(true);
    stop_showing();
  };
  RuleContext context{copy, chance, [&preview](const journal::Event& event) {
                        if (!preview.has_after() && contains(event.told(), wire::UMPIRE)) {
                          *preview.add_facts() = event.fact();
                        }
                      }};
  const std::optional<wire::Ending::Cause> limit_before = limit_ahead(context);
  if (auto refusal = give_ruling(context, ruling)) {
    return refusal;
  }
  stop_showing();
  *preview.mutable_before() = truth_of(game.position());
  if (!context.table().has_ending()) {
    chance.on_draw = [] { throw ChanceNeeded{}; };
    foresee_ending(context, limit_before, preview);
  }
  if (context.table().has_ending() && !preview.ends_later() &&
      !game.position().table.has_ending()) {
    *preview.mutable_left_open() = copy.position().battles;
  }
  foresee_fates(game.position(), copy.position(), preview);
  if (ruling.has_rewind() && ruling.rewind().card() > 0) {
    for (const journal::Event& event : game.events_since_card(ruling.rewind().card())) {
      if (is_worth_listing(event)) {
        *preview.add_crossed() = event.fact();
      }
    }
  }
  return kAllowed;
}

}  // namespace vedette::rules
