#include "common/chance/draws.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "common/map/layout.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/numbers.h"
#include "common/rulebook/pack.h"

namespace vedette {
namespace {
int faces_of(const wire::Faction& faction, const wire::Note& note) {
  if (note.roll().has_faces()) {
    return note.roll().faces();
  }
  if (note.kind() != wire::Note::TABLE) {
    return kDefaultFaces;
  }
  return (note.roll().purpose() == wire::Roll::SECOND_TABLE ? faction.table2() : faction.table1())
      .faces();
}

/// Reads a log report by report, and collects its draws with their counters.
class DrawReader {
 public:
  explicit DrawReader(wire::Setting setting) : setting_(std::move(setting)) {
    *table_.mutable_rules() = setting_.rules();
  }

  void read(const wire::Report& report) {
    const wire::Fact& fact = report.fact();
    report_ = report.number();
    // Scripted campaigns that were stored before reports counted their scripted draws have no
    // count.
    scripted_left_ = setting_.scripted() && !fact.has_scripted_draws()
                         ? std::numeric_limits<int>::max()
                         : fact.scripted_draws();
    if (!fact.fairness().commitment().empty()) {
      commitment_ = fact.fairness().commitment();
    } else if (fact.has_card_turned()) {
      read_card(fact.card_turned());
    } else if (fact.has_rewound()) {
      rewind(fact.rewound().card());
    } else if (fact.has_rule_changed()) {
      *table_.mutable_rules() = fact.rule_changed().rules();
    } else if (fact.has_knocked_out()) {
      record_knockout(table_, fact.knocked_out());
    } else if (fact.has_joker_rolled()) {
      add_die(ChanceStream::kOpenDice, fact.joker_rolled().die(), kDefaultFaces,
              fmt::format("{}'s joker", side_word(setting_, fact.joker_rolled().side())));
    } else if (fact.has_scouted()) {
      add_die(dice_stream_of(fact.scouted().side()), fact.scouted().die(), kDefaultFaces,
              fmt::format("{} scouts {}", fact.scouted().formation(),
                          layout_->name(fact.scouted().sighting().area())));
    } else if (fact.has_thrown() || fact.has_table_rolled()) {
      read_throw(fact.has_thrown() ? fact.thrown() : fact.table_rolled().thrown());
    } else if (fact.battle_closed().has_dice()) {
      read_battle(fact.battle_closed());
    } else if (fact.has_platoon_changed()) {
      read_chapter(fact.platoon_changed().platoon(), fact.platoon_changed().chapter());
    } else if (fact.has_platoon_asked()) {
      const wire::PlatoonAsked& asked = fact.platoon_asked();
      read_notes(asked.platoon(), asked.faction(), asked.side(), asked.notes());
    }
    for (const wire::Chapter& chapter : fact.platoon_revised().chapters()) {
      read_chapter(fact.platoon_revised().platoon(), chapter);
    }
  }

  std::vector<RandomDraw> take() { return std::move(draws_); }

 private:
  RandomDraw& add(ChanceStream stream, int choice, int choices, std::string purpose) {
    const bool scripted = scripted_left_-- > 0;
    return draws_.emplace_back(RandomDraw{.report = report_,
                                          .stream = stream,
                                          .counter = scripted ? 0 : counters_[stream]++,
                                          .choices = choices,
                                          .choice = choice,
                                          .purpose = std::move(purpose),
                                          .scripted = scripted,
                                          .commitment = commitment_});
  }

  void add_die(ChanceStream stream, int die, int faces, std::string purpose) {
    add(stream, die - 1, faces, std::move(purpose));
  }

  void read_card(const wire::CardTurned& turned) {
    *setting_.mutable_rules() = table_.rules();
    std::vector<Card> cards;
    for (std::vector<Card> left = cards_to_draw(setting_, table_, cards); !left.empty();
         left = cards_to_draw(setting_, table_, cards)) {
      RandomDraw& drawn = add(ChanceStream::kDeck, 0, static_cast<int>(left.size()),
                              fmt::format("card {}", turned.number()));
      const auto index = static_cast<int>(cards.size());
      drawn.card =
          cards.emplace_back(index < turned.dealt_size() ? turned.dealt(index) : turned.card());
      drawn.pack = left;
      // A server that has dealt too few cards fails the audit, and must not hang it.
      if (cards.size() == sides_of(setting_).size()) {
        break;
      }
    }
    record_card(table_, turned);
    as_turned_[turned.number()] = table_;
  }

  void rewind(int card) {
    table_ = as_turned_[card];
    ++rewinds_;
  }

  void read_throw(const wire::Throw& thrown) {
    for (const int die : thrown.dice()) {
      add_die(dice_stream_of(thrown), die, thrown.faces(), thrown.purpose());
    }
  }

  void read_battle(const wire::BattleClosed& closed) {
    const ChanceStream stream = dice_stream_of(closed.battle());
    counters_[ChanceStream::kBattleDice] = first_battle_counter(closed.battle().number(), rewinds_);
    const auto add_all = [&](const auto& dice, std::string_view whose) {
      for (const int die : dice) {
        add_die(stream, die, kDefaultFaces,
                fmt::format("battle {}, {}", closed.battle().number(), whose));
      }
    };
    add_all(closed.dice().attacker(), "attack");
    add_all(closed.dice().defender(), "defence");
    if (closed.dice().pursuit() != 0) {
      add_all(std::array{closed.dice().pursuit()}, "pursuit");
    }
    // Each item that a platoon lost to the dice took one draw.
    counters_[stream] += static_cast<std::uint64_t>(closed.result().losses_size());
  }

  void read_chapter(const wire::Platoon& platoon, const wire::Chapter& chapter) {
    if (chapter.enlistment().has_new_faction()) {
      *factions_.Add() = chapter.enlistment().new_faction();
    }
    read_notes(platoon.name(), platoon.faction(), platoon.side(), chapter.notes());
  }

  void read_notes(const std::string& platoon, const std::string& faction_name, Side side,
                  const Repeated<wire::Note>& notes) {
    const wire::Faction* faction = find_by(factions_, &wire::Faction::name, faction_name);
    for (const wire::Note& note : notes) {
      const wire::Roll& roll = note.roll();
      // A roll that is used again must be the same, so one that differs counts as a new draw.
      if (faction == nullptr || !note.has_roll() ||
          !rolled_.emplace(platoon, roll.SerializeAsString()).second) {
        continue;
      }
      const std::string purpose =
          fmt::format("{}, {}", platoon, roll.item().empty() ? "a table" : roll.item());
      const int faces = faces_of(*faction, note);
      for (const int die : roll.dice()) {
        if (roll.by_hand()) {
          draws_.push_back({.report = report_,
                            .stream = dice_stream_of(side),
                            .choices = faces,
                            .choice = die - 1,
                            .purpose = purpose,
                            .by_hand = true});
        } else {
          add_die(dice_stream_of(side), die, faces, purpose);
        }
      }
    }
  }

  wire::Setting setting_;
  Repeated<wire::Faction> factions_ = setting_.platoons().factions();
  std::shared_ptr<const Layout> layout_ = make_layout(setting_.map(), setting_.rules());
  /// Only the table's rules and what concerns the pack are used.
  wire::Table table_;
  std::map<int, wire::Table> as_turned_;
  std::map<ChanceStream, std::uint64_t> counters_;
  std::set<std::pair<std::string, std::string>> rolled_;
  std::string commitment_;
  int report_ = 0;
  int rewinds_ = 0;
  int scripted_left_ = 0;
  std::vector<RandomDraw> draws_;
};
}  // namespace

std::vector<RandomDraw> draws_in(const wire::Setting& setting, std::span<const wire::Report> log) {
  DrawReader reader{setting};
  for (const wire::Report& report : log) {
    reader.read(report);
  }
  return reader.take();
}

std::string mixed_key_of(const wire::Fairness& secrets) {
  const auto& ladder = secrets.platoon_nonces();
  return mix_key(secrets.key(), std::accumulate(ladder.begin(), ladder.end(), secrets.red_nonce()),
                 secrets.black_nonce());
}

}  // namespace vedette
