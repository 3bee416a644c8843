#include "server/rules/platoon/tables.h"

#include "common/base/failure.h"
#include "common/platoon/dice_tables.h"
#include "common/rulebook/numbers.h"
#include "server/rules/platoon/effects.h"

namespace vedette::rules {
namespace {

/// Makes one roll on a table and all the rolls that it leads to (platoon rule 17). Its steps depend
/// on the answers alone and never on the roster, so a replay finds each in the dice history under
/// the same number.
class RollChain {
 public:
  RollChain(RosterEditor& editor, wire::Roll::Purpose purpose, int occasion)
      : editor_(editor), purpose_(purpose), occasion_(occasion) {}

  /// If `one_game` is true, nothing that comes of the roll lasts longer than one game.
  void roll_on(std::string_view key, bool one_game) {
    const wire::DiceTable& table = *find_table(editor_.faction(), key);
    wire::Question question = next_question(wire::Roll::TABLE, key, table.faces());
    question.set_dice(table.dice());
    if (table.tens_and_units()) {
      question.mutable_roll()->set_tens_and_units(true);
    }
    wire::Note rolled;
    *rolled.mutable_roll() = editor_.ask(question);
    const TableEntry& entry = table.entries(entry_index(table, total_of(rolled.roll())));
    rolled.set_text(entry.text());
    rolled.set_one_game(one_game || entry.one_game());
    record_note(rolled);
    ++rolls_;
    follow(entry, rolled, one_game);
  }

 private:
  /// Applies the entry. `was_one_game` says whether its table was reached for one game only.
  void follow(const TableEntry& entry, const wire::Note& rolled, bool was_one_game) {
    for (int left = entry.has_count() ? settle(entry.count(), wire::Roll::COUNT, rolled) : 1;
         left > 0; --left) {
      for (const wire::Effect& effect : entry.effects()) {
        take_effect(editor_, settled(effect, entry.player_names(), rolled), rolled);
      }
      if (!entry.options().empty()) {
        const TableEntry& option = choose(entry, rolled);
        wire::Note chosen = rolled;
        chosen.set_text(option.text());
        chosen.set_one_game(rolled.one_game() || option.one_game());
        follow(option, chosen, was_one_game);
      }
    }
    for (const wire::DiceTable::Onward& onward : entry.onward()) {
      const bool is_again = onward.table().empty();
      for (int left = has_ended_ ? 0 : settle(onward.times(), wire::Roll::TIMES, rolled);
           left > 0 && may_roll(); --left) {
        roll_on(is_again ? table_of(rolled.roll()) : onward.table(),
                is_again ? was_one_game : rolled.one_game());
      }
    }
  }

  bool may_roll() {
    if (rolls_ == kLongestChain && !std::exchange(has_ended_, true)) {
      wire::Note note;
      note.set_kind(wire::Note::CHAIN_ENDS);
      note.set_count(kLongestChain);
      record_note(note);
    }
    return !has_ended_;
  }

  const TableEntry& choose(const TableEntry& entry, const wire::Note& rolled) {
    wire::Question question = question_from(rolled, wire::Roll::OPTION);
    for (const TableEntry& option : entry.options()) {
      question.add_options(option.text());
    }
    wire::Note note = answer(question, wire::Note::CHOSEN);
    const TableEntry& option = entry.options(note.roll().option() - 1);
    note.set_text(option.text());
    record_note(note);
    return option;
  }

  /// Returns the effect with its men counted, or with the item that it adds named.
  wire::Effect settled(wire::Effect effect, bool player_names, const wire::Note& rolled) {
    if (effect.has_men()) {
      const int men = settle(effect.men(), wire::Roll::MEN, rolled);
      effect.mutable_men()->clear_dice();
      effect.mutable_men()->set_plus(std::abs(men));
    } else if (effect.has_item() && player_names) {
      wire::Question question = question_from(rolled, wire::Roll::NAME);
      *question.mutable_item() = effect.item();
      question.add_options(effect.item().name());
      const wire::Note note = answer(question, wire::Note::NAMED);
      record_note(note);
      effect.mutable_item()->set_name(note.roll().name());
    }
    return effect;
  }

  int settle(const wire::Amount& amount, wire::Roll::Subject subject, const wire::Note& rolled) {
    if (amount.dice() == 0) {
      return min_of(amount);
    }
    wire::Question question = question_from(rolled, subject, amount.faces());
    question.set_dice(amount.dice());
    wire::Note note = answer(question, wire::Note::COUNTED);
    note.set_count(value_of(amount, total_of(note.roll())));
    record_note(note);
    return note.count();
  }

  wire::Question question_from(const wire::Note& rolled, wire::Roll::Subject subject,
                               int faces = 0) {
    wire::Question question = next_question(subject, table_of(rolled.roll()), faces);
    question.set_entry(rolled.text());
    return question;
  }

  wire::Question next_question(wire::Roll::Subject subject, std::string_view table, int faces) {
    wire::Question question;
    question.set_faces(faces);
    wire::Roll& roll = *question.mutable_roll();
    roll.set_purpose(purpose_);
    roll.set_occasion(occasion_);
    if (const int step = steps_++; step > 0) {
      roll.set_step(step);
      roll.set_subject(subject);
      roll.set_faces(faces);
      roll.set_table(std::string{table});
    }
    return question;
  }

  wire::Note answer(const wire::Question& question, wire::Note::Kind kind) {
    wire::Note note;
    note.set_kind(kind);
    *note.mutable_roll() = editor_.ask(question);
    return note;
  }

  /// Adds the note to the platoon's history and to its next muster sheet.
  void record_note(const wire::Note& note) {
    *editor_.chapter().add_notes() = note;
    *editor_.platoon().add_tidings() = note;
  }

  RosterEditor& editor_;
  wire::Roll::Purpose purpose_;
  int occasion_;
  int steps_ = 0;
  int rolls_ = 0;
  bool has_ended_ = false;
};

}  // namespace

void roll_on_table(RosterEditor& editor, wire::Roll::Purpose purpose, int occasion) {
  RollChain{editor, purpose, occasion}.roll_on(
      purpose == wire::Roll::SECOND_TABLE ? kSecondTable : kFirstTable, false);
}

void draw_up(RosterEditor& editor, int occasion) {
  roll_on_table(editor, wire::Roll::FIRST_TABLE, occasion);
  roll_on_table(editor, wire::Roll::SECOND_TABLE, occasion);
}

}  // namespace vedette::rules
