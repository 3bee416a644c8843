#include "client/screen/control/forms.h"

#include <algorithm>

#include "client/screen/control/battle_keys.h"
#include "client/screen/control/dialog_keys.h"

namespace vedette::screen {
namespace {

using Field = Form::Field;
using Kind = Field::Kind;

struct RulingForm {
  std::string label;
  std::string help;
  /// Empty for the battle page.
  std::string command;
  std::vector<Field> fields;
};

std::vector<RulingForm> ruling_forms() {
  const Field side{"Side", Kind::kChoice};
  const Field formation{"Formation", Kind::kChoice};
  const Field unit{"Unit", Kind::kChoice};
  const Field area{"Area", Kind::kArea};
  const Field sp{"SP", Kind::kWord};
  const Field type{"Type", Kind::kWord, LineInput{"infantry"}};
  const Field seat{"Seat", Kind::kChoice};
  const Field reason{"Reason"};
  return {
      {"Battle results", "Settle, amend or void one", "", {}},
      {"Pause", "Stop all orders", "pause", {{"Reason, if any"}}},
      {"Resume", "Let play go on", "resume", {}},
      {"Start", "Turn the first card without waiting", "start", {}},
      {"Announce", "To every seat", "announce", {{"Text"}}},
      {"Message a side",
       "The other side hears nothing",
       "tell",
       {{"To", Kind::kChoice, LineInput{"red"}}, {"Text"}}},
      {"Disclose a formation", "Show it to its enemy", "disclose", {side, formation}},
      {"Move a formation",
       "To the area under the cursor, or another",
       "relocate",
       {side, formation, area, reason}},
      {"Change SP", "0 removes the unit", "sp", {side, formation, unit, sp, reason}},
      {"Add a unit",
       "A type may be \"elite/cavalry\"",
       "add-unit",
       {side, formation, {"Unit", Kind::kWord}, type, sp, reason}},
      {"Add a formation",
       "With its first unit",
       "add-formation",
       {side, {"Formation", Kind::kWord}, area, {"Unit", Kind::kWord}, type, sp, reason}},
      {"Remove a formation", "With all its units", "remove-formation", {side, formation, reason}},
      {"Give a town",
       "Change its owner",
       "town",
       {{"Town", Kind::kChoice}, {"Owner", Kind::kChoice}, reason}},
      {"Rewind", "Back to a card as it was turned", "rewind", {{"Card", Kind::kWord}, reason}},
      {"Add a seat",
       "For a team-mate or a spectator",
       "seat add",
       {{"Role", Kind::kChoice}, {"Name"}}},
      {"Reissue a code", "The old one is cut off", "seat reissue", {seat}},
      {"Revoke a code", "Nobody can use the seat", "seat revoke", {seat}},
      {"End the campaign", "And lift the fog", "finish", {{"Winner", Kind::kChoice}, reason}}};
}

/// The command as far as its first `count` fields.
std::string line_of(const Form& form, std::size_t count) {
  std::string line = form.command;
  for (const Field& field : std::span{form.fields}.first(count)) {
    line += " " +
            (field.kind == Kind::kWord ? client::as_typed(field.input.text()) : field.input.text());
  }
  return line;
}

Lines choices_for(const Picture& picture, const Form& form, std::size_t field) {
  return client::next_arguments(picture, line_of(form, field));
}

/// A choice depends on those before it, so each is checked in turn.
void settle_choices(const Picture& picture, Form& form) {
  for (std::size_t place = 0; place < form.fields.size(); ++place) {
    Field& field = form.fields[place];
    if (field.kind != Kind::kChoice) {
      continue;
    }
    if (const Lines choices = choices_for(picture, form, place);
        !contains(choices, field.input.text())) {
      field.input = LineInput{choices.empty() ? "" : choices.front()};
    }
  }
}

/// Starts each field at what is picked or under the cursor.
void open_form(Desk& desk, Form form) {
  const Scene scene = desk.scene();
  const std::optional<FormationName>& selected = scene.state.selected;
  const wire::Town* town = scene.board.town_at(scene.state.cursor);
  for (Field& field : form.fields) {
    if (field.kind == Kind::kArea) {
      field.input = LineInput{area_name(scene.state.cursor)};
    } else if (field.label == "Side" && selected) {
      field.input = LineInput{keyword(selected->side)};
    } else if (field.label == "Formation" && field.kind == Kind::kChoice && selected) {
      field.input = LineInput{client::as_typed(selected->name)};
    } else if (field.label == "Unit" && field.kind == Kind::kChoice &&
               selected_formation(scene) != nullptr) {
      field.input = LineInput{client::as_typed(selected_formation(scene)->units(0).name())};
    } else if (field.label == "Card") {
      field.label = fmt::format("Card, 1 to {}", scene.view.table().card_number());
    } else if (field.label == "Town" && town != nullptr) {
      field.input = LineInput{client::as_typed(town->name())};
    }
  }
  settle_choices(scene.picture, form);
  desk.state().page = std::move(form);
}

void change_choice(const Picture& picture, Form& form, bool backwards) {
  const auto place = static_cast<std::size_t>(form.row);
  Lines choices = choices_for(picture, form, place);
  if (choices.empty()) {
    return;
  }
  if (backwards) {
    std::ranges::reverse(choices);
  }
  const auto current = std::ranges::find(choices, form.fields[place].input.text());
  form.fields[place].input = LineInput{
      current == choices.end() || current + 1 == choices.end() ? choices.front() : *(current + 1)};
  settle_choices(picture, form);
}

}  // namespace

Menu rulings_menu() {
  Menu menu{"Rulings", {}};
  for (const RulingForm& ruling : ruling_forms()) {
    menu.items.push_back({ruling.label, ruling.help});
  }
  return menu;
}

void open_ruling(Desk& desk, int menu_row) {
  const RulingForm ruling = ruling_forms().at(static_cast<std::size_t>(menu_row));
  desk.state().page = {};
  if (ruling.command.empty()) {
    open_battle(desk);
  } else if (ruling.fields.empty()) {
    desk.run(ruling.command);
  } else {
    open_form(desk, {ruling.label, ruling.command, ruling.fields});
  }
}

void open_transfer_form(Desk& desk) {
  open_form(desk, {"Give a unit to another formation",
                   desk.for_side_on_show("transfer"),
                   {{"Unit", Kind::kChoice}, {"From", Kind::kChoice}, {"To", Kind::kChoice}}});
}

void press_in_form(Desk& desk, Form& form, Key key) {
  const bool is_choice = form.fields.at(static_cast<std::size_t>(form.row)).kind == Kind::kChoice;
  if (is_choice && (key == key::kLeft || key == key::kRight || key == U' ')) {
    return change_choice(desk.picture(), form, key == key::kLeft);
  }
  const Outcome outcome = press_in(form, key);
  if (outcome == Outcome::kCancelled) {
    desk.state().page = {};
  }
  // A refusal leaves the form open, to be put right.
  else if (outcome == Outcome::kAccepted) {
    desk.run(line_of(form, form.fields.size()), [&desk] { desk.state().page = {}; });
  }
}

}  // namespace vedette::screen
