#include "client/screen/control/forms.h"

#include <algorithm>

#include "client/screen/control/battle_keys.h"
#include "client/screen/control/dialog_keys.h"
#include "client/screen/scene.h"

namespace vedette::screen {
namespace {

using Field = Form::Field;
using Kind = Field::Kind;

/// The command as far as its first `count` fields.
std::string line_of(const Form& form, std::size_t count) {
  std::string line = form.command;
  for (const Field& field : std::span{form.fields}.first(count)) {
    line += " " + field.lead + " " +
            (field.kind == Kind::kWord ? client::as_typed(field.input.text()) : field.input.text());
  }
  return line;
}

Lines choices_for(const Picture& picture, const Form& form, std::size_t field) {
  return client::next_arguments(picture, line_of(form, field) + " " + form.fields[field].lead);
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
  const Lines choices = choices_for(picture, form, place);
  if (choices.empty()) {
    return;
  }
  form.fields[place].input =
      LineInput{next_among(choices, form.fields[place].input.text(), backwards)};
  settle_choices(picture, form);
}

}  // namespace

void choose_from(Desk& desk, const Menu& menu, int row) {
  const Menu::Item item = menu.items.at(static_cast<std::size_t>(row));
  desk.close_page();
  if (item.command.empty()) {
    open_battle(desk);
  } else if (item.fields.empty()) {
    desk.run(item.command);
  } else {
    open_form(desk, {item.label, item.command, item.fields});
  }
}

void open_transfer_form(Desk& desk) {
  open_form(desk, {"Give a unit to another formation",
                   desk.for_side_on_show("transfer"),
                   {{"Unit", Kind::kChoice}, {"From", Kind::kChoice}, {"To", Kind::kChoice}}});
}

void open_march_form(Desk& desk) {
  open_form(desk, {"Standing order",
                   desk.for_side_on_show("march"),
                   {{"Formation", Kind::kChoice}, {"To an area or a town", Kind::kArea}}});
  // With a formation picked the cursor is on it, which is nowhere to march to.
  if (Form& form = std::get<Form>(desk.state().page); selected_formation(desk.scene()) != nullptr) {
    form.fields.back().input = LineInput{};
    form.row = 1;
  }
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
