#include "client/screen/control/forms.h"

#include <algorithm>

#include "client/screen/control/battle_keys.h"
#include "client/screen/control/dialog_keys.h"
#include "client/screen/scene.h"

namespace vedette::screen {
namespace {

using client::Field;

std::vector<Field> filled_in(const Form& form) {
  std::vector<Field> fields;
  fields.reserve(form.fields.size());
  for (const Form::Field& field : form.fields) {
    fields.push_back({field.label, field.type, field.input.text(), field.lead});
  }
  return fields;
}

void settle(const Picture& picture, Form& form) {
  std::vector<Field> fields = filled_in(form);
  settle_choices(picture, form.command, fields);
  for (std::size_t place = 0; place < fields.size(); ++place) {
    if (is_chosen(fields[place].type)) {
      form.fields[place].input = LineInput{fields[place].start};
    }
  }
}

/// What is picked or under the cursor, if that is of the type.
std::string picked_text(const Scene& scene, Field::Type type) {
  using enum Field::Type;
  const std::optional<FormationName>& selected = scene.state.selected;
  const Formation* formation = selected_formation(scene);
  const wire::Town* town = scene.board.town_at(scene.state.cursor);
  switch (type) {
    case kSide: return selected ? std::string{keyword(selected->side)} : "";
    case kFormation: return selected ? client::as_typed(selected->name) : "";
    case kUnit: return formation == nullptr ? "" : client::as_typed(formation->units(0).name());
    case kTown: return town == nullptr ? "" : client::as_typed(town->name());
    case kArea: return scene.board.name(scene.state.cursor);
    case kChoice:
    case kCard:
    case kWord:
    case kFile:
    case kList:
    case kText: break;
  }
  return "";
}

void open_form(Desk& desk, const Menu::Item& item) {
  const Scene scene = desk.scene();
  Form form{item.label, item.command, {}};
  for (const Field& field : item.fields) {
    const std::string picked = picked_text(scene, field.type);
    form.fields.push_back({field_label(field, scene.view.table()), field.type,
                           LineInput{picked.empty() ? field.start : picked}, field.lead});
  }
  settle(desk.picture(), form);
  desk.state().page = std::move(form);
}

void open_order_form(Desk& desk, const std::string& title, const std::string& order) {
  const std::string line = desk.for_side_on_show(order);
  open_form(desk, {title, "", line, client::fields_after(desk.picture(), line)});
}

void change_choice(const Picture& picture, Form& form, bool backwards) {
  const auto place = static_cast<std::size_t>(form.row);
  const Lines choices = form_choices(picture, form.command, filled_in(form), place);
  if (choices.empty()) {
    return;
  }
  form.fields[place].input =
      LineInput{next_among(choices, form.fields[place].input.text(), backwards)};
  settle(picture, form);
}

/// For an item whose one field is a list that starts with every platoon in it.
void open_ticks(Desk& desk, const Menu::Item& item) {
  Menu list{.title = item.fields.front().label + "?", .items = {}, .gathers = item};
  for (const std::string& typed : form_choices(desk.picture(), item.command, item.fields, 0)) {
    const std::string name = client::name_from_typed(typed);
    const wire::Standing* row =
        find_by(desk.picture().view.standings(), &wire::Standing::platoon, name);
    list.items.push_back({.label = name,
                          .help = row == nullptr ? "" : row->player(),
                          .command = typed,
                          .is_ticked = true});
  }
  desk.state().page = std::move(list);
}

}  // namespace

void choose_from(Desk& desk, const Menu& menu, int row) {
  const Menu::Item item = menu.items.at(static_cast<std::size_t>(row));
  desk.close_page();
  if (item.command.empty()) {
    open_battle(desk, item.battle);
  } else if (item.fields.empty()) {
    desk.run(item.command);
  } else if (const Field& only = item.fields.front();
             item.fields.size() == 1 && only.type == Field::Type::kList && !only.start.empty()) {
    open_ticks(desk, item);
  } else {
    open_form(desk, item);
  }
}

void send_ticks(Desk& desk, const Menu& list) {
  Lines ticked;
  for (const Menu::Item& item : list.items) {
    if (item.is_ticked) {
      ticked.push_back(item.command);
    }
  }
  std::vector<Field> fields = list.gathers->fields;
  fields.front().start = join(ticked, ", ");
  desk.run_form(list.gathers->command, fields, [&desk] { desk.close_page(); });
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
  const bool is_choice = is_chosen(form.fields.at(static_cast<std::size_t>(form.row)).type);
  if (is_choice && (key == key::kLeft || key == key::kRight || key == U' ')) {
    return change_choice(desk.picture(), form, key == key::kLeft);
  }
  const Outcome outcome = press_in(form, key);
  if (outcome == Outcome::kCancelled) {
    desk.state().page = {};
  }
  // A refusal leaves the form open, to be put right.
  else if (outcome == Outcome::kAccepted) {
    desk.run_form(form.command, filled_in(form), [&desk] { desk.state().page = {}; });
  }
}

}  // namespace vedette::screen
