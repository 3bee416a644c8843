#pragma once

#include <cstdint>
#include <string>

namespace vedette::client {

/// One field of a form, which holds one argument of a command.
struct FormField {
  enum class Type : std::uint8_t {
    // These hold one of the words that completion offers. All but kChoice can start at what is
    // selected on the map.
    kChoice,
    kSide,
    kFormation,
    kUnit,
    kTown,
    // The rest are typed.
    kArea,
    kCard,
    kWord,
    /// The field holds the name of a file on the user's own machine.
    kFile,
    /// The field holds names, with commas between.
    kList,
    /// The field holds the rest of the line.
    kText,
  };

  std::string label;
  Type type;
  /// A chosen value, and each name of a list, is quoted as it would be typed.
  std::string value{};
  /// This word of the command comes before the field.
  std::string prefix{};
  /// A list has this label where a form asks for a single choice instead.
  std::string label_for_one{};
  /// The field asks for a ruling's reason, which nobody who plays alone is asked for.
  bool is_reason = false;
};

/// Tells whether such a field holds one of the words that completion offers, and is not typed.
bool is_chosen(FormField::Type type);

}  // namespace vedette::client
