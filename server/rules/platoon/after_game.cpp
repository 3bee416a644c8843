#include "server/rules/platoon/after_game.h"

#include <algorithm>

#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/numbers.h"
#include "server/rules/platoon/tables.h"

namespace vedette::rules {
namespace {
using wire::Engagement;

/// Ends whatever lasted for one game, and ages the kit that is out or captured.
void age_roster(Platoon& platoon) {
  erase_by(*platoon.mutable_items(), &Item::origin, Item::LENT);
  for (Item& item : *platoon.mutable_items()) {
    if (item.withheld() || item.has_usual_men() || item.usual_class() != wire::NO_CLASS ||
        item.roll().purpose() == wire::Roll::RETURN || item.roll().purpose() == wire::Roll::LOAN ||
        item.roll().purpose() == wire::Roll::KEEP) {
      item.clear_roll();
    }
    item.set_class_(lasting_class(item));
    item.clear_usual_class();
    item.clear_withheld();
    if (item.has_usual_men()) {
      item.set_men(item.usual_men());
      item.clear_usual_men();
    }
    if (item.out() || item.origin() == Item::CAPTURED) {
      item.set_age(item.age() + 1);
    }
  }
  platoon.clear_mustered();
  platoon.clear_tidings();
  platoon.clear_late_choice();
}

/// Applies platoon rules 4, 5 and 7 to the kit that was lost.
void lose_kit(RosterEditor& editor, const Engagement& game) {
  int transports = 0;
  for (const std::string& name : game.lost()) {
    editor.add_note(wire::Note::LOST, name);
    Item* item = editor.item(name);
    if (item != nullptr && item->origin() == Item::CAPTURED) {
      editor.remove(name);
    } else if (item != nullptr && is_kit(*item) && item->kind() != Item::OTHER) {
      item->set_out(true);
      item->set_age(1);
      item->clear_roll();
      transports += item->kind() == Item::TRANSPORT ? 1 : 0;
    }
  }
  editor.platoon().set_late(std::clamp(transports - 1, 0, kMaxLate));
  if (editor.platoon().late() > 0) {
    editor.add_note(wire::Note::LATE).set_count(editor.platoon().late());
  }
}

/// Rolls for each lost veteran (platoon rule 9). Any other class comes back as it was.
void replace_veterans(RosterEditor& editor, const Engagement& game) {
  for (Item& item : *editor.platoon().mutable_items()) {
    if (item.class_() != wire::VETERAN || !contains(game.lost(), item.name())) {
      continue;
    }
    if (!editor.roll_favours(item, wire::Roll::REPLACEMENT, game.battle(), wire::Note::REPLACED,
                             wire::Note::REPLACED)) {
      item.set_class_(wire::REGULAR);
    }
    editor.chapter().mutable_notes()->rbegin()->set_class_(item.class_());
  }
}

void take_captures(RosterEditor& editor, const Engagement& game) {
  for (Item item : game.captured()) {
    item.set_origin(Item::CAPTURED);
    item.set_age(1);
    editor.add(item, wire::Note::TAKEN);
  }
}

void owe(Platoon& platoon, wire::Choice::Kind kind, int battle) {
  wire::Choice& choice = *platoon.add_owed();
  choice.set_kind(kind);
  choice.set_battle(battle);
}

void sack(RosterEditor& editor, int battle) {
  Platoon& platoon = editor.platoon();
  const Platoon& old = *editor.chapter().mutable_sacked() = platoon;
  editor.add_note(wire::Note::SACKED);
  *platoon.mutable_items() = editor.faction().base();
  platoon.clear_streak();
  platoon.clear_late();
  platoon.clear_owed();
  platoon.set_sackings(old.sackings() + 1);
  draw_up(editor, battle);
}

/// Applies platoon rule 11.
void suffer_defeat(RosterEditor& editor, int battle) {
  Platoon& platoon = editor.platoon();
  platoon.set_streak(platoon.streak() + 1);
  editor.add_note(wire::Note::DEFEATS).set_count(platoon.streak());
  if (platoon.streak() == kDefeatsToSack) {
    return sack(editor, battle);
  }
  if (Item& commander = *platoon.mutable_items(0);
      platoon.streak() > 1 && commander.class_() != wire::RAW) {
    editor.set_class(commander, shifted(commander.class_(), -1));
  }
  if (platoon.streak() == kDefeatsToSack - 1) {
    owe(platoon, wire::Choice::DEMOTION, battle);
  }
}

}  // namespace

void apply_engagement(RosterEditor& editor, const Engagement& game) {
  age_roster(editor.platoon());
  lose_kit(editor, game);
  replace_veterans(editor, game);
  take_captures(editor, game);
  if (game.fortune() == Engagement::LOST) {
    return suffer_defeat(editor, game.battle());
  }
  editor.platoon().clear_streak();
  if (game.fortune() == Engagement::WON) {
    owe(editor.platoon(), wire::Choice::REWARD, game.battle());
  }
}

Engagement engagement_of(const Battle& battle, const wire::Result& result,
                         const std::string& platoon) {
  const Side side = side_in(battle, platoon);
  Engagement game;
  game.set_battle(battle.number());
  game.set_fortune(fortune_of(result.winner(), party_of(battle, side)));
  for (const std::string& opponent : platoons_of(battle, opponent_in(battle, side))) {
    game.add_opponents(opponent);
  }
  for (const wire::Loss& loss : result.losses()) {
    if (loss.platoon() == platoon) {
      game.add_lost(loss.item());
    } else if (loss.captor() == platoon) {
      (*game.add_captured() = *find_fielded(battle, loss.platoon(), loss.item()))
          .set_taken_from(loss.platoon());
    }
  }
  return game;
}

}  // namespace vedette::rules
