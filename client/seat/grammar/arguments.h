#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/seat/grammar/parameter_syntax.h"
#include "common/base/words.h"
#include "common/map/board.h"

namespace vedette::client {

/// A line that cannot be made into a request. It unwinds the parse and is shown as a refusal.
class BadCommand : public std::exception {
 public:
  explicit BadCommand(Refusal refusal, std::optional<std::size_t> field = std::nullopt)
      : refusal_(std::move(refusal)), field_(field) {}
  const Refusal& refusal() const { return refusal_; }
  /// Returns the index of the form's field that is at fault, if one is.
  std::optional<std::size_t> field() const { return field_; }
  const char* what() const noexcept override { return refusal_.message().c_str(); }

 private:
  Refusal refusal_;
  std::optional<std::size_t> field_;
};

/// The words that could finish a command line that is being typed.
struct Completion {
  /// The candidates would begin at this offset in the line.
  std::size_t start = 0;
  /// Each candidate is as it should be typed.
  Strings candidates;
};

/// Aliases are other words for some names, each with the name that it stands for. Completion offers
/// none.
using Aliases = std::vector<std::pair<std::string, std::string>>;

/// Returns the exact name, or else the only one that starts with what was typed. Letter case and
/// accents may differ. Throws BadCommand.
std::string resolve_name(std::string_view what, std::string_view typed, const Strings& names);
/// Returns the names that start with what was typed, whatever the letter case and accents.
Strings names_starting_with(std::string_view typed, const Strings& names);
/// Returns the name, in quotes if it needs them.
std::string as_typed(const std::string& name);
/// Undoes `as_typed`.
std::string name_from_typed(const std::string& typed);

/// Reads the words of a command from left to right. Each reading method throws BadCommand.
///
/// The same methods drive completion: a parse in that mode stops at the word under the cursor, and
/// `completion` holds what could stand there.
class ArgumentReader {
 public:
  enum class Mode : std::uint8_t {
    kRun,
    /// The last word is unfinished, and may be the middle of a name.
    kComplete,
    /// Every word is finished.
    kNextArgument,
  };

  /// A form's fields follow the line. Each is one argument, or one list of names, whatever it
  /// holds. With kNextArgument, the last field is the blank one that is being asked about.
  ArgumentReader(std::string_view line, Mode mode, std::span<const FormField> fields = {});

  /// Sets the usage that is shown when words are missing or left over.
  void set_usage(std::string usage) { usage_ = std::move(usage); }
  bool empty() const { return next_ == words_.size(); }
  /// Returns the next word without reading it, or nothing if there is none.
  std::string_view peek() const { return empty() ? std::string_view{} : words_[next_].text; }
  /// Tells whether the next word is a form's field, which is all of its argument.
  bool is_at_field() const { return !empty() && words_[next_].field.has_value(); }
  /// Returns the index of the form's field that is being read, which a refusal is blamed on.
  std::optional<std::size_t> current_field() const { return current_field_; }
  /// Says that what follows is no longer the reading of any one field.
  void leave_field() { current_field_.reset(); }
  const Completion& completion() const { return completion_; }

  /// Narrows what completion offers for the next argument, and reads nothing.
  void offer(const Strings& candidates);

  /// Reads one word, whatever it is.
  std::string word(std::string_view what, const Strings& suggestions = {});
  /// Reads one word, and returns its index in `choices`.
  std::size_t choice(std::string_view what, const Strings& choices);
  /// Takes the next word only if it is exactly this.
  bool accept(std::string_view keyword);
  /// Reads as many words as could begin one of the names, leaving `reserve` words for what follows.
  std::string phrase(std::string_view what, const Strings& names, std::size_t reserve);
  std::string name(std::string_view what, const Strings& names, std::size_t reserve,
                   const Aliases& aliases = {});
  /// Reads a name that takes all the words that are left.
  std::string last_name(std::string_view what, const Strings& names, const Aliases& aliases = {});
  /// Reads one name, or several with commas between.
  Strings name_list(std::string_view what, const Strings& names, const Aliases& aliases = {});
  int number(std::string_view what, const Strings& suggestions = {});
  /// Reads an area's name, or a town's.
  Area area(const Board& board, const std::vector<Area>& suggestions = {});
  /// Reads the rest of the line, which may be empty.
  std::string rest();
  /// Reads the rest of the line, which must not be empty.
  std::string text(std::string_view what);
  /// Throws if any word is left.
  void finish();

 private:
  struct Word {
    std::string text;
    std::size_t start = 0;
    bool quoted = false;
    /// A word that came from a form has the index of its field.
    std::optional<std::size_t> field{};
  };

  /// Splits the line into words from that offset to its end. Each of `marks` is a word by itself.
  void read_words(std::size_t offset, std::string_view marks);
  void add_field(const FormField& field, std::size_t index);
  // These implement `area` for a map of places and for a grid.
  Area named_place(const Board& board, const std::vector<Area>& suggestions);
  Area cell(const Board& board, const std::vector<Area>& suggestions);
  std::string joined(std::size_t count) const;

  /// Starts on the next argument, and throws if it is missing.
  void expect(std::string_view what);
  BadCommand usage_error(const std::string& message) const;

  std::string line_;
  Mode mode_;
  std::vector<Word> words_;
  std::size_t next_ = 0;
  std::optional<std::size_t> current_field_;
  /// This is the first of any blank fields that were dropped from the end of a form.
  std::optional<std::size_t> first_blank_field_;
  std::string usage_;
  Completion completion_;
};

}  // namespace vedette::client
