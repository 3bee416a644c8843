#include "common/text/descriptions/roster_text.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/platoon/dice_tables.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/sides.h"
#include "common/protocol/unlisted.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/faction_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/platoon_sentences.h"

namespace vedette {
namespace {
using State = RosterLine::State;

/// Words platoon rule 4.
std::string return_phrase(const Platoon& platoon, const Item& item) {
  const bool rolls_at_once = item.kind() == Item::MORTAR || item.kind() == Item::HMG;
  const std::string comes =
      rolls_at_once || item.kind() == Item::VEHICLE ? "returns on 4+" : "is back";
  if (platoon.mustered()) {
    return "misses this game, then " + comes;
  }
  if (rolls_at_once || item.age() > 1) {
    return comes + " at the next muster";
  }
  return fmt::format("misses the next game{}, then {}",
                     item.kind() == Item::ARTILLERY ? " (a mortar is lent on 4+)" : "", comes);
}

std::string remark_on(const Platoon& platoon, const Item& item) {
  if (item.out()) {
    return return_phrase(platoon, item);
  }
  if (item.withheld()) {
    return "misses one game, then is back";
  }
  if (item.origin() == Item::LENT) {
    return "for one game";
  }
  if (item.origin() == Item::CAPTURED) {
    return fmt::format("from {}; {}", item.taken_from(),
                       item.age() == 1 && !platoon.mustered()
                           ? "plays the next game, then kept on 4+"
                           : "kept on 4+ at the next muster");
  }
  Strings originals;
  if (item.usual_class() != wire::NO_CLASS) {
    originals.push_back(class_name(item.usual_class()));
  }
  if (item.has_usual_men()) {
    originals.push_back(men_phrase(item.usual_men()));
  }
  return originals.empty() ? "" : list_of(originals) + " again after one game";
}

std::string purpose_phrase(const wire::Roll& roll) {
  switch (roll.purpose()) {
    case wire::Roll::RETURN: return "return roll";
    case wire::Roll::LOAN: return "loan roll";
    case wire::Roll::KEEP: return "keep roll";
    case wire::Roll::REPLACEMENT: return "veteran roll";
    case wire::Roll::FIRST_TABLE:
    case wire::Roll::SECOND_TABLE:
    case wire::Roll::REST:
    case wire::Roll::REWARD:
    case VEDETTE_UNLISTED(wire::Roll::Purpose): break;
  }
  return lower_case(table_title(table_of(roll)));
}

std::string sacked_item_phrase(const Item& item) {
  return kit_state(item) == State::kReady
             ? item_phrase(item)
             : fmt::format("{} ({})", item.name(), state_word(kit_state(item)));
}

/// Words platoon rule 11.
std::string streak_sentence(int streak) {
  constexpr std::array kNextCosts{"the commander drops a class",
                                  "the commander drops a class and a veteran section goes",
                                  "the platoon is sacked"};
  return fmt::format(
      "{} in a row. One more and {}.", count_of(streak, "defeat"),
      kNextCosts.at(static_cast<std::size_t>(std::clamp(streak, 1, kDefeatsToSack - 1) - 1)));
}
}  // namespace

std::string_view state_word(State state) {
  constexpr std::array<std::string_view, 5> kWords{"ready", "out", "lent", "captured", "late"};
  return kWords.at(static_cast<std::size_t>(state));
}

State kit_state(const Item& item) {
  if (!is_fielded(item)) {
    return State::kOut;
  }
  if (item.origin() == Item::OWN) {
    return State::kReady;
  }
  return item.origin() == Item::LENT ? State::kLent : State::kCaptured;
}

std::vector<RosterLine> roster_lines(const Platoon& platoon) {
  const Strings late = late_sections(platoon);
  std::vector<RosterLine> lines;
  for (const Item& item : platoon.items()) {
    RosterLine& line = lines.emplace_back(RosterLine{
        .name = item.name(),
        .kind = item_kind_phrase(item),
        .state = kit_state(item),
        .remark = remark_on(platoon, item),
        .die = item.has_roll()
                   ? fmt::format("{}: {}", purpose_phrase(item.roll()), dice_phrase(item.roll()))
                   : ""});
    if (contains(late, item.name())) {
      line.state = State::kLate;
      line.remark = line.remark.empty() ? "arrives on foot" : "arrives on foot; " + line.remark;
    }
  }
  return lines;
}

std::string explanation_of(const RosterLine& line) {
  return line.die.empty()
             ? line.remark
             : fmt::format("{}{}[{}]", line.remark, line.remark.empty() ? "" : " ", line.die);
}

std::string platoon_title(const Board& board, const Platoon& platoon) {
  return fmt::format(
      "{} ({}{}{}), {} SP", platoon.name(), platoon.has_player() ? platoon.player() + ", " : "",
      is_side(platoon.side()) ? fmt::format("{}, ", side_name(board, platoon.side())) : "",
      platoon.faction(), sp_of(units_of(board.setting().platoons().sp(), platoon.items())));
}

Strings platoon_notices(const Platoon& platoon) {
  Strings notices = texts_of(platoon.owed(), [](const wire::Choice& choice) {
    return choice.kind() == wire::Choice::REWARD
               ? fmt::format("It has a reward to pick for battle {}.", choice.battle())
               : "It must pick a veteran section to give up.";
  });
  if (platoon.streak() > 0) {
    notices.push_back(streak_sentence(platoon.streak()));
  }
  append(notices, texts_of(platoon.tidings(), note_sentence));
  if (platoon.has_question()) {
    if (!platoon.question().so_far().empty()) {
      notices.emplace_back("Under way, and not on the roster until the last answer:");
    }
    append(notices, texts_of(platoon.question().so_far(), note_sentence));
    notices.push_back(question_sentence(platoon.name(), platoon.question()));
  }
  return notices;
}

RichText describe_roster(const Board& board, const Platoon& platoon) {
  std::vector<Strings> rows;
  for (const RosterLine& line : roster_lines(platoon)) {
    rows.push_back({line.name, line.kind,
                    line.state == State::kReady ? "" : std::string{state_word(line.state)},
                    explanation_of(line)});
  }
  RichText text{block::heading(platoon_title(board, platoon)), block::table(std::move(rows), 1)};
  append_list(text, platoon_notices(platoon));
  return text;
}

RichText describe_history(std::string_view platoon, std::span<const HistoryEntry> story) {
  RichText text;
  for (const auto& [chapter, reason] : story) {
    text.push_back(block::paragraph(fmt::format(
        "{}{}{}", chapter.withdrawn() ? "Withdrawn: " : "", deed_sentence(platoon, chapter),
        reason.empty() ? "" : " Umpire's reason: " + reason)));
    for (const wire::Note& note : chapter.notes()) {
      text.push_back(block::list_item(note_sentence(note)));
      if (note.kind() == wire::Note::SACKED) {
        text.push_back(block::list_item(
            fmt::format("The sacked platoon had {}.",
                        join(texts_of(chapter.sacked().items(), sacked_item_phrase), ", "))));
      }
    }
  }
  return text;
}

std::vector<Strings> standings_rows(const Board& board, const Repeated<wire::Standing>& standings) {
  const bool has_sides = !standings.empty() && is_side(standings[0].side());
  std::vector<Strings> rows{{"", "Platoon", "P", "W", "D", "L", "Pts", has_sides ? "Side" : ""}};
  for (const wire::Standing& row : standings) {
    Strings notes;
    if (has_sides) {
      notes.emplace_back(side_label(board, row.side()));
    }
    if (row.has_player()) {
      notes.push_back(row.player());
    }
    if (row.has_team()) {
      notes.push_back(row.team());
    }
    if (row.retired()) {
      notes.emplace_back("retired");
    }
    if (row.sackings() > 0) {
      notes.push_back(count_of(row.sackings(), "sacking"));
    }
    if (row.byes() > 0) {
      notes.push_back(count_of(row.byes(), "bye"));
    }
    rows.push_back({std::to_string(row.place()), row.platoon(), std::to_string(row.played()),
                    std::to_string(row.won()), std::to_string(row.drawn()),
                    std::to_string(row.lost()), std::to_string(row.points()), join(notes, ", ")});
  }
  return rows;
}

}  // namespace vedette
