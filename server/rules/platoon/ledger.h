#pragma once

#include <string>
#include <string_view>

#include "common/crypto/draw.h"
#include "common/platoon/platoons.h"
#include "common/rulebook/numbers.h"
#include "common/terms/repeated.h"
#include "server/rules/play/chance.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Writes one chapter of a platoon's story: it changes a copy of the roster, and notes each change
/// with its dice. Nothing is emitted.
class Ledger {
 public:
  Ledger(Play& play, Platoon& platoon, wire::Chapter& chapter)
      : play_(play), platoon_(platoon), chapter_(chapter) {}

  Platoon& platoon() { return platoon_; }
  wire::Chapter& chapter() { return chapter_; }
  const wire::Faction& faction() const { return *find_faction(play_.board(), platoon_.faction()); }
  /// Null if the roster has no such line.
  Item* item(std::string_view name) {
    return find_by(*platoon_.mutable_items(), &Item::name, name);
  }

  /// Dice that the platoon has rolled before for the same thing are used again.
  wire::Roll roll(wire::Roll::Purpose purpose, int occasion, const std::string& item, int dice = 1,
                  int faces = kUsualFaces);
  wire::Note& note(wire::Note::Kind kind, const std::string& item = "");
  /// An even chance for one item, noted as one thing or the other.
  bool favours(Item& item, wire::Roll::Purpose purpose, int occasion, wire::Note::Kind yes,
               wire::Note::Kind no);

  /// Under a name that no other line has. `kind` is how it is noted.
  void add(Item item, wire::Note::Kind kind = wire::Note::JOINS);
  void remove(const std::string& name);
  void set_class(Item& item, wire::Class rank, bool one_game = false);

 private:
  Play& play_;
  Platoon& platoon_;
  wire::Chapter& chapter_;
};

}  // namespace vedette::rules
