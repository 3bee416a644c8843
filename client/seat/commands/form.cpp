#include "client/seat/commands/form.h"

#include <algorithm>

#include "client/seat/commands/interpreter.h"

namespace vedette::client {

bool is_chosen(Field::Type type) {
  using enum Field::Type;
  switch (type) {
    case kChoice:
    case kSide:
    case kFormation:
    case kUnit:
    case kTown: return true;
    case kArea:
    case kCard:
    case kWord:
    case kFile:
    case kList:
    case kText: break;
  }
  return false;
}

std::string field_label(const Field& field, const wire::Table& table) {
  if (field.type == Field::Type::kList) {
    return field.label + ", with commas";
  }
  return field.type == Field::Type::kCard
             ? fmt::format("{}, 1 to {}", field.label, table.card_number())
             : field.label;
}

std::string form_line(std::string command, std::span<const Field> fields) {
  for (const Field& field : fields) {
    // A word that has a keyword of its own may be left out.
    if (field.type == Field::Type::kWord && !field.lead.empty() && field.start.empty()) {
      continue;
    }
    const bool is_one_word = field.type == Field::Type::kWord || field.type == Field::Type::kFile ||
                             field.type == Field::Type::kCard ||
                             (field.type == Field::Type::kArea && !field.start.starts_with('"'));
    command += " " + field.lead + " " + (is_one_word ? as_typed(field.start) : field.start);
  }
  return command;
}

Lines form_choices(const Picture& picture, const std::string& command,
                   std::span<const Field> fields, std::size_t place) {
  return next_arguments(picture,
                        form_line(command, fields.first(place)) + " " + fields[place].lead);
}

void settle_choices(const Picture& picture, const std::string& command, std::span<Field> fields) {
  for (std::size_t place = 0; place < fields.size(); ++place) {
    if (!is_chosen(fields[place].type)) {
      continue;
    }
    Lines choices = form_choices(picture, command, fields, place);
    if (!contains(choices, fields[place].start)) {
      // A platoon does not play itself.
      std::ranges::stable_partition(choices,
                                    [earlier = fields.first(place)](const std::string& choice) {
                                      return find_by(earlier, &Field::start, choice) == nullptr;
                                    });
      fields[place].start = choices.empty() ? "" : choices.front();
    }
  }
}

}  // namespace vedette::client
