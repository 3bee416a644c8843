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

/// It starts at what is picked or under the cursor, if that is of its type.
Field field_for(const Scene& scene, const client::Field& wanted) {
  using Type = client::Field::Type;
  const auto field = [&wanted](Kind kind, const std::string& start = "") {
    return Field{wanted.label, kind, LineInput{start.empty() ? wanted.start : start}, wanted.lead};
  };
  const std::optional<FormationName>& selected = scene.state.selected;
  const Formation* formation = selected_formation(scene);
  const wire::Town* town = scene.board.town_at(scene.state.cursor);
  switch (wanted.type) {
    case Type::kChoice: return field(Kind::kChoice);
    case Type::kSide:
      return field(Kind::kChoice, selected ? std::string{keyword(selected->side)} : "");
    case Type::kFormation:
      return field(Kind::kChoice, selected ? client::as_typed(selected->name) : "");
    case Type::kUnit:
      return field(Kind::kChoice,
                   formation == nullptr ? "" : client::as_typed(formation->units(0).name()));
    case Type::kTown:
      return field(Kind::kChoice, town == nullptr ? "" : client::as_typed(town->name()));
    case Type::kArea: return field(Kind::kArea, scene.board.name(scene.state.cursor));
    case Type::kCard:
      return {fmt::format("{}, 1 to {}", wanted.label, scene.view.table().card_number()),
              Kind::kWord};
    case Type::kWord: return field(Kind::kWord);
    case Type::kList:
    case Type::kText: break;
  }
  return field(Kind::kText);
}

void open_form(Desk& desk, const Menu::Item& item) {
  Form form{item.label, item.command, {}};
  for (const client::Field& field : item.fields) {
    form.fields.push_back(field_for(desk.scene(), field));
  }
  settle_choices(desk.picture(), form);
  desk.state().page = std::move(form);
}

void open_order_form(Desk& desk, const std::string& title, const std::string& order) {
  const std::string line = desk.for_side_on_show(order);
  open_form(desk, {title, "", line, client::fields_after(desk.picture(), line)});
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
    open_form(desk, item);
  }
}

void open_transfer_form(Desk& desk) {
  open_order_form(desk, "Give a unit to another formation", "transfer");
}

void open_march_form(Desk& desk) {
  open_order_form(desk, "Standing order", "march");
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
