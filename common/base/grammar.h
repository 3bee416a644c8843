#pragma once

#include <string>
#include <string_view>

/// These functions fit a name that a user has chosen into an English sentence.
namespace vedette {

/// Turns "The Allies" into "the Allies", and leaves a name with no article as it is.
std::string within_sentence(std::string_view name);
/// Restores the capital of a leading "the". Other words keep the case that their user gave them.
std::string opening_sentence(std::string_view text);

/// Returns text such as "France's" or "the Allies'".
std::string possessive(std::string_view name);
/// Returns text such as "France wins" or "the Allies win". `verb` is singular.
std::string with_verb(std::string_view name, std::string_view verb);
/// Does as `with_verb` does, for the start of a sentence.
std::string subject(std::string_view name, std::string_view verb);

/// Adds a full stop, unless the user's own text ends in punctuation.
std::string as_sentence(std::string_view text);

}  // namespace vedette
