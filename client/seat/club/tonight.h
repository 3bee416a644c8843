#pragma once

#include <string>
#include <vector>

#include "client/seat/state/members.h"
#include "common/battle/battles.h"
#include "common/formats/json.h"
#include "common/formats/rich_text.h"

namespace vedette::client {

/// Says who plays which battle on a club night, as far as one seat knows.
struct Tonight {
  const wire::Setting* setting;
  /// These are the battles that have no result yet, and that the seat knows more of than a number.
  std::vector<const Battle*> battles;
  /// The seat knows only which sides are in these.
  std::vector<const Battle*> others_battles;
  /// A spare seat is listed only if it has a battle or is coming.
  std::vector<Member> members;
  /// A spectator does not know who fights, and so not who is free.
  bool knows_who_is_free = false;
  std::vector<wire::HandOver> suggestions;
};

Tonight tonight_of(const ClientState& state);

/// Returns the numbers of tonight's battles in which the member plays.
std::vector<int> tables_of(const Tonight& tonight, const Member& member);
/// Returns a sentence for each suggested hand-over, and one for whoever would still have no game.
Strings seating_sentences(const Board& board, const Tonight& tonight);

/// Returns the suggested hand-overs that the seat may make.
wire::HandOvers own_suggestions(const ClientState& state, const Tonight& tonight);

/// Returns text such as "West: France (I Corps), Italy (Foy of II Corps)".
std::string players_text(const Board& board, const Battle& battle, Side side);
/// Returns text such as "free, 2 games so far".
std::string member_state(const Tonight& tonight, const Member& member);
RichText tonight_text(const ClientState& state, const Tonight& tonight);
Json tonight_json(const ClientState& state, const Tonight& tonight);

}  // namespace vedette::client
